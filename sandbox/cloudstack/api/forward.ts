import type { Cloud } from '../cloud';
import { type Commands, createJob, job, link, listing, ownedView, type View } from '../command';
import { check } from '../errors';
import type { Forward } from '../state';
import { checkPortsFree, checkTarget, networkForRule, unbindIdle } from './address';
import { checkFirewallLeftAlone } from './balancer';
import { checkPort } from './match';

function view(cloud: Cloud, rule: Forward): View {
  const vm = cloud.get('vms', rule.vmId);
  return {
    id: rule.id,
    tags: ownedView(cloud, rule).tags,
    ...link('virtualmachine', vm),
    vmguestip: vm.ip,
    ipaddressid: rule.addressId,
    ipaddress: cloud.get('addresses', rule.addressId).ip,
    networkid: rule.networkId,
    protocol: rule.protocol,
    publicport: String(rule.publicPort),
    publicendport: String(rule.publicEndPort),
    privateport: String(rule.privatePort),
    privateendport: String(rule.privateEndPort),
    state: 'Active',
  };
}

export const forwardCommands: Commands = {
  listPortForwardingRules: listing({
    table: 'forwards', key: 'portforwardingrule', view, filters: ['ipaddressid', 'networkid'],
  }),

  createPortForwardingRule: createJob((r) => {
    const address = r.own('addresses', 'ipaddressid');
    const vm = r.own('vms', 'virtualmachineid');
    const network = networkForRule(r, address, 'PortForwarding');
    const protocol = r.text('protocol').toLowerCase();
    const range = (side: string): number[] =>
      [r.int(`${side}port`), r.optionalInt(`${side}endport`) ?? r.int(`${side}port`)].map(checkPort);
    const [publicPort, publicEndPort] = range('public');
    const [privatePort, privateEndPort] = range('private');
    check(protocol === 'tcp' || protocol === 'udp', `Protocol ${protocol} is not supported for port forwarding`);
    check(publicPort <= publicEndPort, "Start port can't be bigger than end port");
    check(
      publicEndPort - publicPort === privateEndPort - privatePort,
      'Source port and destination port ranges should be of equal sizes.',
    );
    checkTarget(r, vm, network);
    checkFirewallLeftAlone(r, address.vpcId !== undefined);
    checkPortsFree(r.cloud, address, protocol, publicPort, publicEndPort);
    address.networkId = network.id;
    const rule = r.cloud.add('forwards', {
      ...r.stamp(`${address.ip} ${protocol}/${publicPort}`, address),
      addressId: address.id, networkId: network.id, vmId: vm.id,
      protocol, publicPort, publicEndPort, privatePort, privateEndPort,
    });
    return { portforwardingrule: view(r.cloud, rule) };
  }),

  deletePortForwardingRule: job((r) => {
    r.cloud.remove('forwards', r.own('forwards'));
    unbindIdle(r.cloud);
  }),
};
