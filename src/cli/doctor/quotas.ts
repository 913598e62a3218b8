import { Element, isSet, Model } from '../../analysis/model';
import { append } from '../../analysis/model/model';
import { Json } from '../../analysis/model/value';
import { numberOf } from '../../analysis/reach/cloudstack';
import { Api } from './api';
import { Cloud } from './cloud';
import { Finding } from './finding';
import { resolve, templateOf } from './names';
import { sizeOf } from './sizes';

/** Each quota's unit, `resourcetype` and end of its setting's name, by the prefix of its fields in an account. */
const QUOTAS = {
  vm: ['machines', 0, 'user.vms'],
  cpu: ['CPUs', 8, 'cpus'],
  memory: ['MiB of memory', 9, 'memory'],
  volume: ['volumes', 2, 'volumes'],
  primarystorage: ['GiB of primary storage', 10, 'primary.storage'],
  ip: ['public addresses', 1, 'public.ips'],
  network: ['networks', 6, 'networks'],
  vpc: ['VPCs', 7, 'vpcs'],
  template: ['templates', 4, 'templates'],
} as const;

type Quota = keyof typeof QUOTAS;
type Needs = Partial<Record<Quota, number>>;

function times(needs: Needs, count: number): Needs {
  return Object.fromEntries(Object.entries(needs).map(([quota, amount = 0]) => [quota, amount * count]));
}

/** The least that one instance of a resource takes. */
async function needsOf(api: Api, model: Model, element: Element): Promise<Needs> {
  const number = (name: string): number | undefined => numberOf(element.get(name));
  const machine = async (disk: string): Promise<Needs> => {
    const offering = await resolve(api, element, 'service_offering');
    const { cpus, memoryMib } = sizeOf(element, offering);
    // The offering's root disk wins over the machine's, and that over the template's.
    const root = Number(offering?.rootdisksize) || number(disk)
      || Number((await templateOf(api, model, element))?.size ?? 0) / 2 ** 30;
    const data = await resolve(api, element, 'disk_offering');
    const primarystorage = root + Number(data?.disksize ?? 0);
    return { vm: 1, volume: data ? 2 : 1, cpu: cpus, memory: memoryMib, primarystorage };
  };
  switch (element.type) {
    case 'cloudstack_instance': return machine('root_disk_size');
    case 'cloudstack_kubernetes_cluster':
      return times(await machine('noderootdisksize'), (number('size') ?? 1) + (number('control_nodes_size') ?? 1));
    case 'cloudstack_disk': {
      const offering = await resolve(api, element, 'disk_offering');
      return { volume: 1, primarystorage: number('size') ?? Number(offering?.disksize ?? 0) };
    }
    case 'cloudstack_template': return { template: 1 };
    case 'cloudstack_ipaddress': return { ip: 1 };
    // Each takes an address for source NAT.
    case 'cloudstack_vpc': return { vpc: 1, ip: 1 };
    case 'cloudstack_network': return { network: 1, ip: Number(element.get('source_nat_ip') === true) };
    default: return {};
  }
}

async function isDeployed(api: Api, elements: Element[], scope: Record<string, string>): Promise<boolean> {
  const names = new Set<unknown>(elements.map((each) => each.get('name')));
  const rows = [...await api.list('VirtualMachines', scope), ...await api.list('VPCs', scope)];
  return rows.some(({ name }) => name !== undefined && names.has(name));
}

/** A project's machines count against the project alone, and not against the account that makes them. */
function cureFor(quota: Quota, owner: Json, isProject: boolean, max: number): string {
  const [, type, setting] = QUOTAS[quota];
  const whose = isProject ? `projectid=${owner.id}` : `account=${owner.name} domainid=${owner.domainid}`;
  return `ask the operator for updateResourceLimit ${whose} resourcetype=${type} max=${max} `
    + `(the default is the setting max.${isProject ? 'project' : 'account'}.${setting})`;
}

async function checkOwner(
  { api, account }: Cloud, model: Model, project: Json | undefined, elements: Element[],
): Promise<Finding[]> {
  const total: Needs = {};
  for (const element of elements) {
    const needs = times(await needsOf(api, model, element), numberOf(element.get('count')) ?? 1);
    for (const quota of Object.keys(needs) as Quota[]) total[quota] = (total[quota] ?? 0) + (needs[quota] ?? 0);
  }
  if (Object.keys(total).length === 0) return [];
  const subject = `the quota of ${project ? `project ${JSON.stringify(project.name)}` : 'the account'}`;
  const owner = project ?? account;
  if (owner?.vmavailable === undefined) {
    return [{ status: 'warning', subject, message: 'is not reported, so it was not checked' }];
  }
  const findings: Finding[] = [];
  for (const quota of Object.keys(total) as Quota[]) {
    const needed = Math.ceil(total[quota] ?? 0);
    // "Unlimited" is not a number, and -1 means the same.
    const [left, limit] = ['available', 'limit'].map((field) => Number(owner[quota + field]));
    if (!(limit >= 0 && needed > left)) continue;
    const message = `has ${left} of ${limit} ${QUOTAS[quota][0]} left, and the stack needs ${needed}`;
    const used = Number(owner[`${quota}total`] ?? limit - left);
    const cure = cureFor(quota, owner, project !== undefined, used + needed);
    findings.push(needed <= limit && await isDeployed(api, elements, project ? { projectid: String(project.id) } : {})
      ? { status: 'warning', subject, message: `${message}, some of which it seems to have already` }
      : { status: 'failed', subject, message: `${message}; ${cure}` });
  }
  return findings.length > 0 ? findings : [{ status: 'ok', subject, message: 'has room' }];
}

export async function checkQuotas(cloud: Cloud, model: Model, elements: Element[]): Promise<Finding[]> {
  const byOwner = new Map<Json | undefined, Element[]>();
  for (const element of elements) {
    const project = await resolve(cloud.api, element, 'project');
    if (project || !isSet(element.get('project'))) append(byOwner, project, element);
  }
  const findings: Finding[] = [];
  for (const [project, owned] of byOwner) findings.push(...await checkOwner(cloud, model, project, owned));
  return findings;
}
