import type { Cloud } from '../cloud';
import { type Commands, job, link, matches, ownedView, page, sync, type View, visibleRows } from '../command';
import { ApiError, check } from '../errors';
import { checkQuotas } from '../quotas';
import type { Request } from '../request';
import type { Template } from '../state';

const FLAGS = ['ispublic', 'isfeatured', 'isextractable', 'isdynamicallyscalable', 'passwordenabled', 'forcks'];
const EXTENSIONS: Record<string, string> = { QCOW2: 'qcow2|img', RAW: 'raw|img', VHD: 'vhd', OVA: 'ova', VMDK: 'vmdk' };
const HYPERVISORS = ['KVM', 'XenServer', 'VMware', 'Hyperv', 'LXC', 'Simulator'];
/** Nothing is downloaded, so every registered image has this size. */
const IMAGE_GIB = 2;

function view(cloud: Cloud, template: Template, zoneId = template.zoneId ?? cloud.state.zones[0].id): View {
  const isready = template.readyAt <= Date.now();
  return {
    ...ownedView(cloud, template),
    ...link('zone', cloud.get('zones', zoneId)),
    ...link('ostype', cloud.get('osTypes', template.osTypeId)),
    ...Object.fromEntries(FLAGS.map((flag) => [flag, template.flags[flag] ?? false])),
    displaytext: template.displayText,
    format: template.format,
    hypervisor: template.hypervisor,
    crossZones: template.zoneId === undefined,
    size: template.sizeGib * 2 ** 30,
    isready,
    status: isready ? 'Download Complete' : '0% Downloaded',
  };
}

function visible(r: Request, template: Template): boolean {
  const { ispublic = false, isfeatured = false } = template.flags;
  // A template for a hypervisor that no zone has is registered, and then never listed.
  if (!r.state.zones.some((zone) => zone.hypervisors.includes(template.hypervisor))) return false;
  switch (r.params.templatefilter) {
    case 'featured': return ispublic && isfeatured;
    case 'community': return ispublic && !isfeatured;
    case 'self': case 'selfexecutable': return r.inScope(template);
    case 'executable': return ispublic || r.inScope(template);
    case 'shared': case 'sharedexecutable': return false;
    default:
      check(r.params.templatefilter === 'all', `Invalid templatefilter ${r.params.templatefilter}`);
      check(r.caller.admin, 'Filter all can be specified by admin only');
      return true;
  }
}

function checkUrl(url: string, format: string): void {
  check(Object.hasOwn(EXTENSIONS, format), `Image format: ${format} is incorrect`);
  check(URL.canParse(url) && /^https?:/i.test(url), 'Please specify a valid http or https URL');
  const { pathname } = new URL(url);
  const suits = (extensions: string): boolean =>
    new RegExp(`\\.(${extensions})(\\.(zip|bz2|gz|xz))?$`, 'i').test(pathname);
  if (suits(EXTENSIONS[format])) return;
  const wanted = Object.values(EXTENSIONS).some(suits) ? `URL. URL:${pathname} is an invalid for the format ` : '';
  throw new ApiError(`Please specify a valid ${wanted}${format.toLowerCase()}`, 431, 9999);
}

export const templateCommands: Commands = {
  listTemplates: sync((r) => {
    r.text('templatefilter');
    const views = visibleRows(r, { table: 'templates', key: 'template', view, visible }).flatMap((template) => {
      // A template is listed once for each zone that holds it.
      const rows = r.state.zones
        .filter((zone) => (template.zoneId ?? zone.id) === zone.id)
        .map((zone) => view(r.cloud, template, zone.id))
        .filter((row) => matches(r, row, ['zoneid', 'hypervisor']));
      return r.flag('showunique') ? rows.slice(0, 1) : rows;
    });
    return page(r, 'template', views);
  }),

  registerTemplate: sync((r) => {
    const format = r.text('format').toUpperCase();
    checkUrl(r.text('url'), format);
    const hypervisor = HYPERVISORS.find((name) => name.toLowerCase() === r.text('hypervisor').toLowerCase());
    check(hypervisor, `Unknown hypervisor ${r.params.hypervisor}`);
    checkQuotas(r.cloud, r.owner(), { template: 1 });
    const fallbackOs = r.state.osTypes.find((os) => os.name === 'Other (64-bit)') ?? r.state.osTypes[0];
    const flags = Object.fromEntries(FLAGS.map((flag) => [flag, r.flag(flag)]));
    const template = r.cloud.add('templates', {
      ...r.stamp(r.text('name')),
      displayText: r.optional('displaytext') || r.text('name'),
      format,
      hypervisor,
      url: r.text('url'),
      osTypeId: (r.optionalRef('osTypes', 'ostypeid') ?? fallbackOs).id,
      zoneId: r.params.zoneid === '-1' ? undefined : r.ref('zones', 'zoneid').id,
      flags: { ...flags, isfeatured: flags.isfeatured && r.caller.admin },
      sizeGib: IMAGE_GIB,
      readyAt: 0,
    });
    return { count: 1, template: [{ ...view(r.cloud, template), isready: false, status: undefined }] };
  }),

  updateTemplate: sync((r) => {
    const template = r.own('templates');
    const changed = ['isdynamicallyscalable', 'passwordenabled', 'forcks'].filter((flag) => r.has(flag));
    Object.assign(template, {
      name: r.optional('name') ?? template.name,
      displayText: r.optional('displaytext') ?? template.displayText,
      format: r.optional('format')?.toUpperCase() ?? template.format,
      osTypeId: r.optionalRef('osTypes', 'ostypeid')?.id ?? template.osTypeId,
      flags: { ...template.flags, ...Object.fromEntries(changed.map((flag) => [flag, r.flag(flag)])) },
    });
    return { template: view(r.cloud, template) };
  }),

  // The stand-in holds no registered user data, so only unlinking can succeed.
  linkUserDataToTemplate: sync((r) => {
    const template = r.own('templates', 'templateid');
    check(!r.params.userdataid, `Unable to find registered user data ${r.params.userdataid}`);
    return { template: view(r.cloud, template) };
  }),

  deleteTemplate: job((r) => {
    const template = r.own('templates');
    const users = r.state.vms.filter((vm) => vm.templateId === template.id).map((vm) => vm.name);
    check(
      users.length === 0 || r.flag('forced'),
      `Unable to delete template with id: ${template.id} because VM instances: [${users}] are using it.`,
    );
    r.cloud.remove('templates', template);
  }),
};
