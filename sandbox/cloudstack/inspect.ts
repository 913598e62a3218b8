import type { CloudState, Entity } from './state';
import type { Call, Params, Topology } from './types';

const SECRET = /userdata|psk|password|secret|privatekey|publickey|cniconfigdetails|extraconfig|^properties/i;
const PLAIN_DETAIL = /\.(cpuNumber|cpuSpeed|memory)$/;
const NOISE = ['listall', 'openfirewall', 'showunique'];

function entities(state: CloudState): [table: string, row: Entity][] {
  return Object.entries(state).flatMap(([table, rows]) => rows.map((row: Entity) => [table, row]));
}

/** Maps the ids among a call's parameters to names. */
export function namesIn(state: CloudState, params: Params): Record<string, string> {
  const values = new Set(Object.values(params).flatMap((value) => value.split(',')));
  const rows = entities(state).map(([, row]) => row).filter(({ id }) => values.has(id));
  return Object.fromEntries(rows.map(({ id, name }) => [id, name]));
}

/** One readable line for a log. It leaves out secrets and user data. */
export function describeCall({ command, params, names = {}, error }: Call): string {
  const show = (key: string, value: string): string => {
    if (SECRET.test(key) || (key.startsWith('details[') && !PLAIN_DETAIL.test(key))) return '(hidden)';
    // A download link may carry a login or a token.
    const shown = key.endsWith('url')
      ? value.replace(/\/\/[^/]*@/, '//').replace(/\?.*/s, '')
      : value.split(',').map((part) => (Object.hasOwn(names, part) ? names[part] : part)).join(',');
    return /^[^\s"]+$/.test(shown) ? shown : JSON.stringify(shown);
  };
  const fields = Object.entries(params).filter(([key]) => !NOISE.includes(key));
  const line = [command, ...fields.map(([key, value]) => `${key}=${show(key, value)}`)].join(' ');
  return error === undefined ? line : `${line} -> FAILED: ${error.replace(/\s+/g, ' ')}`;
}

export function leftovers(state: CloudState): string[] {
  const singular = (table: string): string =>
    table.replace(/(?<=ss)es$|s$/, '').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return [
    ...entities(state).filter(([, row]) => !row.seed).map(([table, row]) => `${singular(table)} ${row.name}`),
    ...state.securityGroups
      .filter((group) => group.seed)
      .flatMap((group) => group.rules.map((rule) => `${rule.direction} rule in security group ${group.name}`)),
  ];
}

export function topology(state: CloudState): Topology {
  return {
    vms: state.vms.filter((vm) => vm.state === 'Running' || vm.state === 'Stopped').map((vm) => ({
      id: vm.id,
      name: vm.name,
      ip: vm.ip,
      networkId: vm.networkId,
      running: vm.state === 'Running',
      userData: vm.userData,
      templateUrl: state.templates.find(({ id }) => id === vm.templateId)?.url,
    })),
    // The router makes no listener for a UDP rule.
    balancers: state.addresses.flatMap((address) => state.balancers
      .filter((rule) => rule.addressId === address.id && rule.protocol !== 'udp')
      .map(({ publicPort, privatePort, cidrs, memberIds }) => (
        { publicIp: address.ip, publicPort, privatePort, cidrs: [...cidrs], memberIds: [...memberIds] }
      ))),
  };
}
