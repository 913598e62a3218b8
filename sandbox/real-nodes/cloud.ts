import { IPv4 } from 'ipaddr.js';
import { Api, type Credentials } from '../../src/cli/doctor/api';
import type { Reply } from '../cloudstack/types';
import type { Rule } from './balancer';
import type { Machine } from './node';

export type { Credentials };

export interface CloudMachine extends Machine {
  running: boolean;
  /** Base64, and empty if it has none. A metal machine has no such thing, and waits in maintenance mode. */
  userData?(): Promise<string>;
}

const GONE = ['Destroyed', 'Expunging', 'Error'];

/** The machines and balancer rules of an account and of its projects, as the CloudStack API tells them. */
export async function readCloud(credentials: Credentials): Promise<{ machines: CloudMachine[]; rules: Rule[] }> {
  const api = new Api(credentials);
  const list = (what: string, params: Record<string, string> = {}): Promise<Reply[]> => api.list(what, params);
  const machines: CloudMachine[] = [];
  const rules: Rule[] = [];
  for (const scope of [{}, ...(await list('Projects')).map(({ id }) => ({ projectid: id }))]) {
    for (const { id, name, state, nic } of await list('VirtualMachines', scope)) {
      const { networkid, ipaddress, gateway, netmask } = nic?.find((each: Reply) => each.isdefault) ?? {};
      if (GONE.includes(state) || !ipaddress || !gateway) continue;
      machines.push({
        id,
        name,
        address: ipaddress,
        subnet: { id: networkid, gateway, prefixLength: Number(IPv4.parse(netmask).prefixLengthFromSubnetMask()) },
        running: state === 'Running',
        async userData() {
          const reply: Reply = await api.call({ command: 'getVirtualMachineUserData', virtualmachineid: id });
          return reply.virtualmachineuserdata.userdata ?? '';
        },
      });
    }
    for (const rule of await list('LoadBalancerRules', scope)) {
      const memberIds = (await list('LoadBalancerRuleInstances', { id: rule.id })).map(({ id }) => id);
      rules.push({
        publicIp: rule.publicip,
        publicPort: Number(rule.publicport),
        privatePort: Number(rule.privateport),
        cidrs: rule.cidrlist?.split(/[\s,]+/).filter(Boolean) ?? [],
        algorithm: rule.algorithm,
        proxyProtocol: rule.protocol === 'tcp-proxy',
        members: machines.filter(({ id }) => memberIds.includes(id)).map(({ id, address }) => ({ id, address })),
      });
    }
  }
  return { machines, rules };
}
