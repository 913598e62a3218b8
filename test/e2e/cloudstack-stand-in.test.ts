import { type CloudStackStandIn, SANDBOX_CLOUD, startCloudStack } from '../../sandbox/cloudstack';
import { reachableFrom } from '../../sandbox/packets';
import { Workspace } from './support/engine';
import { needsProvider } from './support/providers';

const project = 'platform';
const zone = 'zone-1';
const id = (address: string) => `\${cloudstack_${address}.id}`;

/** Written by hand, so that the stand-in is tested apart from the library. `edited` makes in-place changes. */
function configuration(cloud: CloudStackStandIn, { edited = false, bootMode = 'legacy' } = {}) {
  const tags = { stage: edited ? 'two' : 'one' };
  const vpc = { zone, cidr: '10.0.0.0/16', vpc_offering: 'Default VPC offering' };
  const tier = {
    project, zone, vpc_id: id('vpc.main'), network_offering: 'DefaultIsolatedNetworkOfferingForVpcNetworks',
  };
  const ubuntu = { project, zone, expunge: true, template: '${data.cloudstack_template.ubuntu.id}' };
  const inVpc = { project, zone, vpc_id: id('vpc.main') };
  const tcp = (port: string) => ({ protocol: 'tcp', ports: [port], cidr_list: ['203.0.113.0/24'] });
  const resources = {
    vpc: {
      main: { ...vpc, project, name: 'main', display_text: tags.stage, tags },
      // The provider cannot read VPN resources back from a project.
      vpn: { ...vpc, name: 'vpn' },
    },
    network_acl: { web: { project, name: 'web', vpc_id: id('vpc.main') } },
    network_acl_rule: {
      web: {
        project, acl_id: id('network_acl.web'), managed: true,
        rule: [
          { rule_number: 10, protocol: 'tcp', port: '22', cidr_list: [edited ? '203.0.113.0/25' : '203.0.113.0/24'] },
          { rule_number: 20, protocol: 'icmp', icmp_type: -1, icmp_code: -1, cidr_list: ['10.0.0.0/16'] },
        ],
      },
    },
    network: {
      web: { ...tier, name: 'web', cidr: '10.0.1.0/24', acl_id: id('network_acl_rule.web'), tags },
      isolated: {
        project, zone, name: 'isolated', display_text: tags.stage, cidr: '10.9.0.0/24', source_nat_ip: true,
        network_offering: 'DefaultIsolatedNetworkOfferingWithSourceNatService',
      },
    },
    template: {
      image: {
        project, zone, name: 'image', display_text: tags.stage, format: 'RAW', hypervisor: 'KVM',
        os_type: 'Other Linux (64-bit)', url: 'http://127.0.0.1:9/image.raw.gz', tags,
      },
    },
    affinity_group: { apart: { project, name: 'apart', type: 'host anti-affinity' } },
    ssh_keypair: { made: { project, name: 'made' }, given: { project, name: 'given', public_key: 'ssh-ed25519 AAAA' } },
    security_group: { ssh: { project, name: 'ssh' } },
    security_group_rule: { ssh: { project, security_group_id: id('security_group.ssh'), rule: [tcp('22')] } },
    instance: {
      uefi: {
        ...ubuntu, name: 'uefi', network_id: id('network.web'), template: id('template.image'),
        service_offering: 'Custom Constrained', details: { cpuNumber: '2', memory: '2048' },
        uefi: true, boot_mode: bootMode, root_disk_size: 20, affinity_group_ids: [id('affinity_group.apart')], tags,
      },
      plain: {
        ...ubuntu, name: 'plain', network_id: id('network.web'), user_data: btoa(`#cloud-config\n# ${tags.stage}`),
        service_offering: edited ? 'Large Instance' : 'Small Instance',
        keypair: id(edited ? 'ssh_keypair.given' : 'ssh_keypair.made'),
      },
      shared: {
        ...ubuntu, name: 'shared', service_offering: 'Small Instance', ip_address: '172.30.0.5',
        network_id: cloud.state.networks.find(({ name }) => name === 'shared')!.id,
        security_group_ids: [id('security_group.ssh')],
      },
    },
    disk: {
      data: {
        project, zone, name: 'data', disk_offering: 'Custom', size: edited ? 20 : 10,
        attach: true, virtual_machine_id: id('instance.shared'),
      },
    },
    ipaddress: { balancer: inVpc, forward: inVpc, nat: inVpc },
    loadbalancer_rule: {
      api: {
        project, name: 'api', algorithm: edited ? 'leastconn' : 'roundrobin', ip_address_id: id('ipaddress.balancer'),
        network_id: id('network.web'), public_port: 443, private_port: 6443, protocol: 'tcp',
        cidrlist: ['203.0.113.0/24', '10.0.0.0/16'], member_ids: [id(edited ? 'instance.plain' : 'instance.uefi')],
      },
    },
    port_forward: {
      ssh: {
        project, ip_address_id: id('ipaddress.forward'),
        forward: [{ protocol: 'tcp', public_port: 2222, private_port: 22, virtual_machine_id: id('instance.plain') }],
      },
    },
    static_nat: { plain: { project, ip_address_id: id('ipaddress.nat'), virtual_machine_id: id('instance.plain') } },
    firewall: { in: { project, ip_address_id: '${cloudstack_network.isolated.source_nat_ip_id}', rule: [tcp('80')] } },
    egress_firewall: {
      out: { project, network_id: id('network.isolated'), rule: [{ ...tcp('443'), cidr_list: ['10.9.0.0/24'] }] },
    },
    vpn_gateway: { here: { vpc_id: id('vpc.vpn') } },
    vpn_customer_gateway: {
      there: {
        name: 'there', gateway: '192.0.2.1', cidr: '192.168.0.0/24', ipsec_psk: tags.stage,
        ike_policy: 'aes256-sha256;modp2048', esp_policy: 'aes256-sha256',
      },
    },
    vpn_connection: {
      link: { vpn_gateway_id: id('vpn_gateway.here'), customer_gateway_id: id('vpn_customer_gateway.there') },
    },
    kubernetes_cluster: {
      cks: {
        project, zone, name: 'cks', description: 'cks', service_offering: 'Large Instance',
        size: edited ? 2 : 1, kubernetes_version: edited ? '1.33.1' : '1.32.5',
      },
    },
  };
  return {
    terraform: { required_providers: { cloudstack: { source: 'cloudstack/cloudstack', version: '0.6.0' } } },
    provider: { cloudstack: { api_url: cloud.url, api_key: cloud.apiKey, secret_key: cloud.secretKey } },
    data: {
      cloudstack_template: {
        ubuntu: { template_filter: 'featured', filter: [{ name: 'name', value: '^Ubuntu 24\\.04 LTS$' }] },
      },
    },
    resource: Object.fromEntries(Object.entries(resources).map(([type, all]) => [`cloudstack_${type}`, all])),
  };
}

needsProvider('cloudstack').describe('the real provider against the stand-in', () => {
  let cloud: CloudStackStandIn;
  let workspace: Workspace;
  beforeAll(async () => {
    cloud = await startCloudStack({ ...SANDBOX_CLOUD, publicPrefix: '127.20.3' });
    workspace = new Workspace('terraform');
  });
  afterAll(async () => {
    await workspace.dispose();
    await cloud.stop();
  });

  test('applies every area, and settles', async () => {
    await workspace.load(configuration(cloud));
    await workspace.apply();
    expect((await workspace.plan()).changes).toEqual([]);
    const ports = (from: string) => reachableFrom(cloud.state, from).map(({ fromPort }) => fromPort).sort();
    // The Kubernetes service opens its API and its nodes' SSH to everybody, and the router its statistics.
    expect(ports('198.51.100.7')).toEqual([2222, 6443, 8081]);
    expect(ports('203.0.113.5')).toEqual([22, 22, 2222, 2222, 443, 6443, 8081]);
  });

  test('changes things in place, and settles', async () => {
    const before = cloud.state.vms.map((vm) => vm.id);
    await workspace.load(configuration(cloud, { edited: true }));
    await workspace.apply();
    expect((await workspace.plan()).changes).toEqual([]);
    expect(cloud.state.vms.map((vm) => vm.id)).toEqual(expect.arrayContaining(before));
    expect(cloud.state.vms.filter((vm) => vm.boots > 1).map((vm) => vm.name)).toEqual(['plain']);
  });

  test('a boot mode of "Legacy" replaces the VM even straight after an apply', async () => {
    await workspace.load(configuration(cloud, { edited: true, bootMode: 'Legacy' }));
    await workspace.apply();
    expect((await workspace.plan()).changes)
      .toEqual([{ address: 'cloudstack_instance.uefi', actions: ['delete', 'create'] }]);
  });

  test('destroys everything, and no call was refused', async () => {
    await workspace.destroy();
    expect(cloud.leftovers()).toEqual([]);
    expect(cloud.calls.filter((call) => call.error)).toEqual([]);
  });
});
