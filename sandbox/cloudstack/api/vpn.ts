import { type Cloud, type Owner, sameOwner, sameText } from '../cloud';
import { type Commands, createJob, job, listing, ownedView, type View } from '../command';
import { check } from '../errors';
import { isIpv4Cidr, overlap } from '../ip';
import type { Request } from '../request';
import type { CustomerGateway, Owned, VpnConnection, VpnGateway } from '../state';

const GROUP = 'modp(1024|1536|2048|3072|4096|6144|8192|1024s160|2048s224|2048s256)|curve25519';
const POLICY = new RegExp(`^(3des|aes(128|192|256))-(md5|sha(1|256|384|512))(;(${GROUP}))?$`);

function gatewayView(cloud: Cloud, gateway: VpnGateway): View {
  const publicip = cloud.state.addresses.find((each) => each.vpcId === gateway.vpcId && each.sourceNat)?.ip;
  return { ...ownedView(cloud, gateway), vpcid: gateway.vpcId, publicip };
}

function customerView(cloud: Cloud, customer: CustomerGateway): View {
  return {
    ...ownedView(cloud, customer),
    gateway: customer.gateway,
    cidrlist: customer.cidrs.join(','),
    ikepolicy: customer.ikePolicy,
    esppolicy: customer.espPolicy,
    ipsecpsk: customer.psk,
    dpd: customer.dpd,
    ikelifetime: customer.ikeLifetime,
    esplifetime: customer.espLifetime,
  };
}

function connectionView(cloud: Cloud, connection: VpnConnection): View {
  return {
    ...customerView(cloud, cloud.get('customerGateways', connection.customerGatewayId)),
    ...ownedView(cloud, connection),
    s2svpngatewayid: connection.gatewayId,
    s2scustomergatewayid: connection.customerGatewayId,
    state: 'Connected',
  };
}

/** An update resets what it leaves out, just as a create does. */
function readCustomer(r: Request, owner: Owner, id?: string): Omit<CustomerGateway, keyof Owned> & { name: string } {
  const customer = {
    name: r.optional('name') || `VPN-${r.text('gateway')}`,
    gateway: r.text('gateway'),
    cidrs: r.text('cidrlist').split(','),
    ikePolicy: r.text('ikepolicy'),
    espPolicy: r.text('esppolicy'),
    psk: r.text('ipsecpsk'),
    dpd: r.flag('dpd'),
    ikeLifetime: r.optionalInt('ikelifetime') ?? 86400,
    espLifetime: r.optionalInt('esplifetime') ?? 3600,
  };
  check(customer.cidrs.every(isIpv4Cidr), `The customer gateway peer cidr list ${customer.cidrs} is invalid`);
  const ike = customer.ikePolicy.split(',').every((policy) => POLICY.test(policy) && policy.includes(';'));
  check(ike, `The customer gateway IKE policy ${customer.ikePolicy} is invalid!  `
  + 'Verify the required Diffie Hellman (DH) group is specified.');
  const esp = customer.espPolicy.split(',').every((policy) => POLICY.test(policy));
  check(esp, `The customer gateway ESP policy ${customer.espPolicy} is invalid!`);
  check(Math.max(customer.ikeLifetime, customer.espLifetime) <= 86400, 'A lifetime cannot exceed 86400 seconds');
  const taken = r.state.customerGateways.some((other) =>
    other.id !== id && sameOwner(other, owner) && sameText(other.name, customer.name));
  check(!taken, `The customer gateway with name ${customer.name} already existed!`);
  const most = r.cloud.settings['site2site.vpn.customergateway.subnets.limit'];
  check(customer.cidrs.length <= most, `Too many subnets of customer gateway! The limit is ${most}`);
  // The API takes 255 characters of each, and then the database refuses them.
  const fits = customer.ikePolicy.length <= 30 && customer.espPolicy.length <= 30 && `${customer.cidrs}`.length <= 200;
  check(fits, 'Internal error executing command, please contact your system administrator', 530);
  return customer;
}

function checkUnconnected(r: Request, end: Owned): void {
  const used = r.state.vpnConnections.some((each) => [each.gatewayId, each.customerGatewayId].includes(end.id));
  check(!used, `Unable to delete ${end.name} because there are still related VPN connections!`);
}

export const vpnCommands: Commands = {
  listVpnGateways: listing({ table: 'vpnGateways', key: 'vpngateway', view: gatewayView, filters: ['vpcid'] }),
  listVpnCustomerGateways: listing({ table: 'customerGateways', key: 'vpncustomergateway', view: customerView }),
  listVpnConnections: listing({ table: 'vpnConnections', key: 'vpnconnection', view: connectionView }),

  createVpnGateway: createJob((r) => {
    const vpc = r.own('vpcs', 'vpcid');
    check(!r.state.vpnGateways.some((each) => each.vpcId === vpc.id), `VPC ${vpc.name} already has a VPN gateway`);
    const gateway = r.cloud.add('vpnGateways', { ...r.stamp(vpc.name, vpc), vpcId: vpc.id });
    return { vpngateway: gatewayView(r.cloud, gateway) };
  }),

  createVpnCustomerGateway: createJob((r) => {
    const fields = readCustomer(r, r.owner());
    const customer = r.cloud.add('customerGateways', { ...r.stamp(fields.name), ...fields });
    return { vpncustomergateway: customerView(r.cloud, customer) };
  }),

  updateVpnCustomerGateway: job((r) => {
    const customer = r.own('customerGateways');
    Object.assign(customer, readCustomer(r, customer, customer.id));
    return { vpncustomergateway: customerView(r.cloud, customer) };
  }),

  createVpnConnection: createJob((r) => {
    const gateway = r.own('vpnGateways', 's2svpngatewayid');
    const customer = r.own('customerGateways', 's2scustomergatewayid');
    check(sameOwner(gateway, customer), "VPN connection can only be established between same account's gateways!");
    const routed = r.state.vpnConnections
      .filter((each) => each.gatewayId === gateway.id)
      .flatMap((each) => r.cloud.get('customerGateways', each.customerGatewayId).cidrs);
    for (const used of [r.cloud.get('vpcs', gateway.vpcId).cidr, ...routed]) {
      check(!customer.cidrs.some((cidr) => overlap(cidr, used)), `The subnets of ${customer.name} overlap ${used}`);
    }
    const connection = r.cloud.add('vpnConnections', {
      ...r.stamp(`${gateway.name} to ${customer.name}`, gateway), gatewayId: gateway.id, customerGatewayId: customer.id,
    });
    return { vpnconnection: connectionView(r.cloud, connection) };
  }),

  deleteVpnGateway: job((r) => {
    checkUnconnected(r, r.own('vpnGateways'));
    r.cloud.remove('vpnGateways', r.own('vpnGateways'));
  }),

  deleteVpnCustomerGateway: job((r) => {
    checkUnconnected(r, r.own('customerGateways'));
    r.cloud.remove('customerGateways', r.own('customerGateways'));
  }),

  deleteVpnConnection: job((r) => r.cloud.remove('vpnConnections', r.own('vpnConnections'))),
};
