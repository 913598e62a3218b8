// Makes in the stand-in what the provider would make of a random stack, in milliseconds. The end-to-end suite runs the
// same comparison on a few stacks that the real provider has applied.
import type { CloudStackStandIn } from '../../../../sandbox/cloudstack';

export async function deploy(cloud: CloudStackStandIn, json: any): Promise<void> {
  const made = new Map<string, string>();
  const filled = (value: any): any => JSON.parse(JSON.stringify(value).replace(/\$\{([\w.-]+)\}/g, (text, name) => {
    const [root, id] = name.split('.');
    return made.get(name) ?? (root === 'local' ? filled(JSON.stringify(json.locals[id])).replace(/^"|"$/g, '') : text);
  }));
  const named = (rows: { id: string; name: string }[], name: string) => rows.find((row) => row.name === name)!.id;
  const call = async (command: string, params: object): Promise<any> => {
    const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== null);
    return Object.values(await cloud.call(command, Object.fromEntries(given.map(([k, v]) => [k, String(v)]))))[0];
  };
  const each = async (type: string, make: (body: any) => Promise<Record<string, string> | void>) => {
    for (const [name, body] of Object.entries(json.resource[`cloudstack_${type}`] ?? {})) {
      for (const [key, value] of Object.entries(await make(filled(body)) ?? {})) {
        made.set(`cloudstack_${type}.${name}.${key}`, value);
      }
    }
  };
  const match = (rule: any) => {
    const [startport, endport = startport] = (rule.port ?? rule.ports?.[0])?.split('-') ?? [];
    const icmp = rule.protocol === 'icmp' && { icmptype: rule.icmp_type ?? 0, icmpcode: rule.icmp_code ?? 0 };
    return { protocol: rule.protocol, cidrlist: rule.cidr_list, startport, endport, ...icmp };
  };
  const { state } = cloud;
  const zoneid = named(state.zones, 'zone-1');

  await each('vpc', async ({ name, cidr, vpc_offering }) => {
    const vpcofferingid = named(state.vpcOfferings, vpc_offering);
    const { id } = await call('createVPC', { zoneid, name, cidr, vpcofferingid });
    return { id, source_nat_ip: state.addresses.find(({ vpcId, sourceNat }) => vpcId === id && sourceNat)!.ip };
  });
  await each('network_acl', async ({ name, vpc_id }) => call('createNetworkACLList', { name, vpcid: vpc_id }));
  // A tier names its list through the rule resource, whose id is the list's.
  await each('network_acl_rule', async ({ acl_id }) => ({ id: acl_id, acl_id }));
  await each('network', async ({ name, cidr, network_offering, vpc_id, acl_id, source_nat_ip }) => {
    const { id } = await call('createNetwork', {
      zoneid, name, vpcid: vpc_id, aclid: acl_id, gateway: cidr.replace('0/24', '1'), netmask: '255.255.255.0',
      networkofferingid: named(state.networkOfferings, network_offering),
    });
    const address = source_nat_ip ? await call('associateIpAddress', { networkid: id }) : undefined;
    return { id, source_nat_ip_address: address?.ipaddress };
  });
  await each('instance', async ({ name, network_id, ip_address }) => {
    const { id, nic } = await call('deployVirtualMachine', {
      zoneid, name, networkids: network_id, ipaddress: ip_address,
      templateid: named(state.templates, 'Ubuntu 24.04 LTS'),
      serviceofferingid: named(state.serviceOfferings, 'Small Instance'),
    });
    return { id, ip_address: nic[0].ipaddress };
  });
  await each('ipaddress', async ({ vpc_id, network_id }) => {
    const { id, ipaddress } = await call('associateIpAddress', { vpcid: vpc_id, networkid: network_id });
    return { id, ip_address: ipaddress };
  });
  await each('network_acl_rule', async ({ acl_id, rule: rules }) => {
    for (const rule of rules) {
      await call('createNetworkACL', {
        ...match(rule), aclid: acl_id, number: rule.rule_number, action: rule.action, traffictype: rule.traffic_type,
      });
    }
  });
  const homeOf = (id: string) => ({ virtualmachineid: id, networkid: state.vms.find((vm) => vm.id === id)!.networkId });
  await each('static_nat', async ({ ip_address_id, virtual_machine_id }) =>
    void await call('enableStaticNat', { ipaddressid: ip_address_id, ...homeOf(virtual_machine_id) }));
  await each('port_forward', async ({ ip_address_id, forward: [it] }) => call('createPortForwardingRule', {
    ipaddressid: ip_address_id, ...homeOf(it.virtual_machine_id), protocol: it.protocol, openfirewall: false,
    publicport: it.public_port, publicendport: it.public_end_port,
    privateport: it.private_port, privateendport: it.private_end_port,
  }));
  await each('loadbalancer_rule', async (rule) => {
    const { id } = await call('createLoadBalancerRule', {
      name: rule.name, algorithm: rule.algorithm, publicipid: rule.ip_address_id, networkid: rule.network_id,
      publicport: rule.public_port, privateport: rule.private_port, cidrlist: rule.cidrlist, openfirewall: false,
    });
    await call('assignToLoadBalancerRule', { id, virtualmachineids: rule.member_ids });
  });
  await each('firewall', async ({ ip_address_id, rule: rules }) => {
    for (const rule of rules) await call('createFirewallRule', { ...match(rule), ipaddressid: ip_address_id });
  });
  await each('egress_firewall', async ({ network_id, rule: rules }) => {
    for (const rule of rules) await call('createEgressFirewallRule', { ...match(rule), networkid: network_id });
  });
}
