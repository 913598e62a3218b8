import { createHmac } from 'node:crypto';
import {
  type CloudStackOptions, type CloudStackStandIn, type Params, SANDBOX_CLOUD, startCloudStack,
} from '../../../sandbox/cloudstack';

export const TIER = 'DefaultIsolatedNetworkOfferingForVpcNetworks';
export const ISOLATED = 'DefaultIsolatedNetworkOfferingWithSourceNatService';

/**
 * A fresh stand-in for each test, with short ways to make things in the project `platform`. It is set up as the
 * sandbox's is, unless there are options: those are changes to a stock cloud.
 */
export function useCloud(options: Partial<CloudStackOptions> = SANDBOX_CLOUD) {
  let cloud: CloudStackStandIn;
  let count = 0;
  const id = (table: string, name: string): string =>
    (cloud.state as any)[table].find((r: any) => r.name === name).id;
  /** Leaves out a parameter that is undefined. */
  const make = async (command: string, params: Params): Promise<any> =>
    Object.values(await cloud.call(command, JSON.parse(JSON.stringify(params))))[0];
  const place = () => ({ zoneid: id('zones', 'zone-1'), projectid: id('projects', 'platform') });
  const network = (offering: string, gateway: string, params: Params) => make('createNetwork', {
    ...place(), name: `net-${++count}`, networkofferingid: id('networkOfferings', offering),
    gateway, netmask: '255.255.255.0', ...params,
  });
  const t = {
    get cloud() {
      return cloud;
    },
    id,
    make,
    place,
    call: (command: string, params?: Params) => cloud.call(command, params),
    refuses: (command: string, params: Params, error: string | RegExp) =>
      expect(cloud.call(command, params)).rejects.toThrow(error),
    vpc: (params: Params = {}) => make('createVPC', {
      ...place(), name: 'vpc', cidr: '10.0.0.0/16',
      vpcofferingid: id('vpcOfferings', 'Default VPC offering'), ...params,
    }),
    tier: (vpc: any, octet = 1, params: Params = {}) => network(TIER, `10.0.${octet}.1`, { vpcid: vpc.id, ...params }),
    isolated: (offering = ISOLATED) => network(offering, '10.9.0.1', {}),
    acl: (vpc: any) => make('createNetworkACLList', { name: `acl-${++count}`, vpcid: vpc.id }),
    address: (params: Params) => make('associateIpAddress', params),
    vm: (net: any, params: Params = {}) => make('deployVirtualMachine', {
      ...place(), name: `vm-${++count}`, networkids: net.id, templateid: id('templates', 'Ubuntu 24.04 LTS'),
      serviceofferingid: id('serviceOfferings', 'Small Instance'), ...params,
    }),
    balancer: (address: any, net: any, params: Params = {}) => make('createLoadBalancerRule', {
      name: 'lb', algorithm: 'roundrobin', publicipid: address.id, networkid: net.id,
      publicport: '443', privateport: '8443', openfirewall: 'false', ...params,
    }),
    forward: (address: any, vm: any, params: Params = {}) => make('createPortForwardingRule', {
      ipaddressid: address.id, virtualmachineid: vm.id, networkid: vm.nic[0].networkid,
      protocol: 'tcp', publicport: '2222', privateport: '22', openfirewall: 'false', ...params,
    }),
    template: async (params: Params = {}) => (await cloud.call('registerTemplate', {
      ...place(), name: 'image', format: 'RAW', hypervisor: 'KVM', url: 'http://127.0.0.1:9/a.raw.gz', ...params,
    })).template[0],
    customerGateway: (params: Params = {}) => make('createVpnCustomerGateway', {
      ...place(), name: 'office', gateway: '192.0.2.1', cidrlist: '192.168.0.0/24', ipsecpsk: 'hush-hush',
      ikepolicy: 'aes256-sha256;modp2048', esppolicy: 'aes256-sha256', ...params,
    }),

    /** Calls over HTTP, and encodes values the way the Go client does. */
    async http(command: string, params: Params = {}, { secret = cloud.secretKey, method = 'GET' } = {}) {
      const expires = new Date(Date.now() + 60_000).toISOString().replace(/\.\d+/, '');
      const all: Params = {
        apiKey: cloud.apiKey, command, response: 'json', signatureversion: '3', expires, ...params,
      };
      const escape = (text: string) => new URLSearchParams({ v: text }).toString().slice(2)
        .replaceAll('+', '%20').replaceAll('%7E', '~');
      const text = Object.keys(all).sort().map((key) => `${key}=${escape(all[key])}`).join('&').toLowerCase();
      const form = new URLSearchParams({ ...all, signature: createHmac('sha1', secret).update(text).digest('base64') });
      const response = method === 'GET'
        ? await fetch(`${cloud.url}?${form}`)
        : await fetch(cloud.url, { method, body: form });
      return { status: response.status, ...(await response.json() as any)[`${command.toLowerCase()}response`] };
    },
  };
  beforeEach(async () => {
    cloud = await startCloudStack({ publicPrefix: '127.20.1', ...options });
  });
  afterEach(() => cloud.stop());
  return t;
}
