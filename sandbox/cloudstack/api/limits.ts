// Resource limits as accounts and projects report them. Nothing here enforces one, and all start unlimited.
import { type Commands, DOMAIN, page, sync, type View } from '../command';
import { check } from '../errors';
import type { Request } from '../request';
import type { CloudState, Owned, Vm } from '../state';
import { lookupCommands } from './lookups';

/** The start of each limit's fields, by its `resourcetype`. */
const TYPES: Record<string, string> = {
  0: 'vm', 1: 'ip', 2: 'volume', 6: 'network', 7: 'vpc', 8: 'cpu', 9: 'memory', 10: 'primarystorage',
};

const limits = new WeakMap<CloudState, Map<string, number>>();

/** @param owner a project's id or an account's name */
function usage(r: Request, owner: string): View {
  const own = <T extends Owned>(rows: T[]): T[] => rows.filter((row) => (row.projectId ?? row.account) === owner);
  const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);
  const vms = own(r.state.vms).filter(({ state }) => state === 'Running' || state === 'Stopped');
  const size = (field: 'cpus' | 'memoryMib', detail: string) => (vm: Vm): number =>
    r.cloud.get('serviceOfferings', vm.offeringId)[field] ?? Number(vm.details[detail]);
  const totals = {
    vm: vms.length,
    ip: own(r.state.addresses).length,
    volume: own(r.state.volumes).length,
    network: own(r.state.networks).length,
    vpc: own(r.state.vpcs).length,
    cpu: sum(vms.map(size('cpus', 'cpuNumber'))),
    memory: sum(vms.map(size('memoryMib', 'memory'))),
    primarystorage: sum(own(r.state.volumes).map(({ sizeGib }) => sizeGib)),
  };
  return Object.fromEntries(Object.entries(totals).flatMap(([name, total]) => {
    const max = limits.get(r.state)?.get(`${owner} ${name}`) ?? -1;
    const [limit, available] = [max, max - total].map((figure) => (max < 0 ? 'Unlimited' : String(figure)));
    return [[`${name}limit`, limit], [`${name}total`, total], [`${name}available`, available]];
  }));
}

/** Adds fields to each row of a catalogue. */
function extended(command: string, key: string, more: (r: Request, id: string) => View): Commands {
  const run = (r: Request): View => {
    const reply = lookupCommands[command].run(r) as View;
    const rows = reply[key] as View[] | undefined;
    return { ...reply, [key]: rows?.map((row) => ({ ...row, ...more(r, row.id as string) })) };
  };
  return { [command]: sync(run) };
}

export const limitCommands: Commands = {
  ...extended('listProjects', 'project', usage),
  ...extended('listServiceOfferings', 'serviceoffering', (r, id) => {
    const range = r.cloud.get('serviceOfferings', id).limits;
    if (!range) return {};
    const [mincpunumber, maxcpunumber, minmemory, maxmemory] = [...range.cpus, ...range.memoryMib].map(String);
    return { serviceofferingdetails: { mincpunumber, maxcpunumber, minmemory, maxmemory } };
  }),

  listAccounts: sync((r) => {
    const { name, admin } = r.caller;
    return page(r, 'account', [{ name, accounttype: Number(admin), state: 'enabled', ...DOMAIN, ...usage(r, name) }]);
  }),

  updateResourceLimit: sync((r) => {
    check(r.caller.admin, 'Only an administrator can change a resource limit');
    const [resourcetype, max] = [r.text('resourcetype'), r.optionalInt('max') ?? -1];
    check(Object.hasOwn(TYPES, resourcetype), 'Please specify valid resource type');
    const owner = r.optionalRef('projects', 'projectid')?.id ?? r.text('account');
    limits.set(r.state, (limits.get(r.state) ?? new Map()).set(`${owner} ${TYPES[resourcetype]}`, max));
    return { resourcelimit: { resourcetype, max, ...DOMAIN } };
  }),
};
