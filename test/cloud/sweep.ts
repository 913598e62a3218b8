import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Params } from './client';

/** Starts the name of all that one run makes. Nothing else is ever removed. */
export const newRunId = () => `sovtest-${randomBytes(4).toString('hex')}`;
export const RUN_ID = /^sovtest-[0-9a-f]{8}$/;

/** `{ projectid }`, or nothing for the key's own account. */
export type Scope = Params;

/**
 * The lists that hold named things, in the order of removal, and the call that removes each. Addresses, rules, ACLs,
 * root disks and VPN connections go with their network, VPC or machine.
 */
const KINDS: [plural: string, command: string, params?: (row: any, scope: Scope) => Params][] = [
  ['VirtualMachines', 'destroyVirtualMachine', ({ id }) => ({ id, expunge: 'true' })],
  ['Volumes', 'deleteVolume'],
  ['Networks', 'deleteNetwork'],
  ['VPCs', 'deleteVPC'],
  ['VpnCustomerGateways', 'deleteVpnCustomerGateway'],
  ['AffinityGroups', 'deleteAffinityGroup'],
  ['SSHKeyPairs', 'deleteSSHKeyPair', ({ name }, scope) => ({ name, ...scope })],
];

export async function listNamed(client: Client, plural: string, scope: Scope, prefix: string) {
  return (await client.list(plural, scope)).filter(({ name }) => name?.startsWith(`${prefix}-`));
}

export interface Leftover {
  title: string;
  remove(): Promise<unknown>;
}

export async function leftovers(client: Client, scopes: Scope[], prefix: string): Promise<Leftover[]> {
  const found: Leftover[] = [];
  for (const scope of scopes) {
    for (const [plural, command, params = ({ id }: any) => ({ id })] of KINDS) {
      for (const row of await listNamed(client, plural, scope, prefix)) {
        const title = `${plural.slice(0, -1)} ${row.name}`;
        found.push({ title, remove: () => client.call(command, params(row, scope)) });
      }
    }
  }
  return found;
}

export interface SweepOptions {
  log?: (line: string) => void;
  /** How many rounds in a row may remove nothing. A machine that is still starting refuses to go. */
  patience?: number;
  pauseMs?: number;
}

/** Removes all that has the prefix, and returns what would not go, with the reasons. */
export async function sweep(client: Client, scopes: Scope[], prefix: string, options: SweepOptions = {}) {
  const { log, patience = 60, pauseMs = 3000 } = options;
  let problems: string[] = [];
  // It takes two empty rounds, because a request of an engine that was killed may still be on its way.
  for (let idle = 0, empty = 0; idle < patience; await sleep(pauseMs)) {
    problems = [];
    idle++;
    const found = await leftovers(client, scopes, prefix)
      .catch((error) => void problems.push(`The cloud could not be searched: ${error.message}`));
    empty = found?.length === 0 ? empty + 1 : 0;
    if (empty === 2) break;
    for (const { title, remove } of found ?? []) {
      await remove().then(() => {
        idle = 0;
        log?.(`Removed ${title}`);
      }, (error) => problems.push(`${title}: ${error.message}`));
    }
  }
  return problems;
}
