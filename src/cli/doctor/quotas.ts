import { Element, isSet } from '../../constructs/checks/model';
import { append } from '../../constructs/checks/model/model';
import { Json } from '../../constructs/checks/model/value';
import { numberOf } from '../../constructs/checks/reach/cloudstack';
import { Api } from './api';
import { Finding } from './finding';
import { resolve } from './names';
import { sizeOf } from './sizes';

/** By the start of their fields in an account or a project. */
const QUOTAS = {
  vm: 'machines',
  cpu: 'CPUs',
  memory: 'MiB of memory',
  volume: 'volumes',
  primarystorage: 'GiB of primary storage',
  ip: 'public addresses',
  network: 'networks',
  vpc: 'VPCs',
};

type Quota = keyof typeof QUOTAS;
type Needs = Partial<Record<Quota, number>>;

function times(needs: Needs, count: number): Needs {
  return Object.fromEntries(Object.entries(needs).map(([quota, amount = 0]) => [quota, amount * count]));
}

/** The least that one instance of a resource takes. */
async function needsOf(api: Api, element: Element): Promise<Needs> {
  const number = (name: string): number | undefined => numberOf(element.get(name));
  const machine = async (disk: string): Promise<Needs> => {
    const { cpus, memoryMib } = sizeOf(element, await resolve(api, element, 'service_offering'));
    return { vm: 1, volume: 1, cpu: cpus, memory: memoryMib, primarystorage: number(disk) };
  };
  switch (element.type) {
    case 'cloudstack_instance': return machine('root_disk_size');
    case 'cloudstack_kubernetes_cluster':
      return times(await machine('noderootdisksize'), (number('size') ?? 1) + (number('control_nodes_size') ?? 1));
    case 'cloudstack_disk': {
      const offering = await resolve(api, element, 'disk_offering');
      return { volume: 1, primarystorage: number('size') ?? Number(offering?.disksize ?? 0) };
    }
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

async function checkOwner(api: Api, project: Json | undefined, elements: Element[]): Promise<Finding[]> {
  const total: Needs = {};
  for (const element of elements) {
    const needs = times(await needsOf(api, element), numberOf(element.get('count')) ?? 1);
    for (const quota of Object.keys(needs) as Quota[]) total[quota] = (total[quota] ?? 0) + (needs[quota] ?? 0);
  }
  if (Object.keys(total).length === 0) return [];
  const subject = `the quota of ${project ? `project ${JSON.stringify(project.name)}` : 'the account'}`;
  const owners = project ? [project] : await api.list('Accounts');
  if (owners.length !== 1 || owners[0].vmavailable === undefined) {
    return [{ status: 'warning', subject, message: 'is not reported, so it was not checked' }];
  }
  const findings: Finding[] = [];
  for (const [quota, needed] of Object.entries(total)) {
    // "Unlimited" is not a number, and -1 means the same.
    const [left, limit] = ['available', 'limit'].map((field) => Number(owners[0][quota + field]));
    if (!(limit >= 0 && needed > left)) continue;
    const message = `has ${left} of ${limit} ${QUOTAS[quota as Quota]} left, and the stack needs ${needed}`;
    findings.push(needed <= limit && await isDeployed(api, elements, project ? { projectid: String(project.id) } : {})
      ? { status: 'warning', subject, message: `${message}, some of which it seems to have already` }
      : { status: 'failed', subject, message });
  }
  return findings.length > 0 ? findings : [{ status: 'ok', subject, message: 'has room' }];
}

export async function checkQuotas(api: Api, elements: Element[]): Promise<Finding[]> {
  const byOwner = new Map<Json | undefined, Element[]>();
  for (const element of elements) {
    const project = await resolve(api, element, 'project');
    if (project || !isSet(element.get('project'))) append(byOwner, project, element);
  }
  const findings: Finding[] = [];
  for (const [project, owned] of byOwner) findings.push(...await checkOwner(api, project, owned));
  return findings;
}
