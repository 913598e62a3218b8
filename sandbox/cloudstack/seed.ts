import { createHash } from 'node:crypto';
import OS_TYPES from './os-types.json';
import type {
  AclList, AclRule, CloudState, Entity, Network, NetworkOffering, Owned, SecurityGroup, Service, Template, Zone,
} from './state';
import type { CloudStackOptions } from './types';

export const SEED_DATE = '2025-01-31T10:00:00+0000';

/** Seed ids are the same in every run, so that a saved configuration keeps working. */
function seeded(kind: string, name: string): Entity {
  const hex = createHash('sha1').update(`${kind}/${name}`).digest('hex');
  return { id: hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5'), name, seed: true };
}

function systemOwned(kind: string, name: string): Owned {
  return { ...seeded(kind, name), account: 'system', tags: {}, created: SEED_DATE };
}

function networkOfferings(): NetworkOffering[] {
  const offering = (name: string, services: Service[], rest: Partial<NetworkOffering>): NetworkOffering => ({
    ...seeded('network offering', name),
    guestType: 'Isolated', forVpc: false, conserveMode: true, egressDefaultAllow: false, services, ...rest,
  });
  const nat: Service[] = ['SourceNat', 'StaticNat', 'PortForwarding'];
  return [
    offering('DefaultIsolatedNetworkOfferingForVpcNetworks', [...nat, 'NetworkACL', 'Lb'], { forVpc: true }),
    offering('DefaultIsolatedNetworkOfferingForVpcNetworksNoLB', [...nat, 'NetworkACL'], {
      forVpc: true, conserveMode: false,
    }),
    offering('DefaultIsolatedNetworkOfferingWithSourceNatService', [...nat, 'Firewall', 'Lb'], {}),
    offering('DefaultNetworkOfferingforKubernetesService', [...nat, 'Firewall', 'Lb'], { egressDefaultAllow: true }),
    offering('DefaultSharedNetworkOffering', [], { guestType: 'Shared' }),
    offering('DefaultSharedNetworkOfferingWithSGService', ['SecurityGroup'], { guestType: 'Shared' }),
  ];
}

function sharedNetwork(zone: Zone, name: string, prefix: string, offering: string): Network {
  return {
    ...systemOwned('network', name),
    displayText: name,
    cidr: `${prefix}.0/24`,
    gateway: `${prefix}.1`,
    zoneId: zone.id,
    offeringId: seeded('network offering', offering).id,
    networkDomain: `${name}.internal`,
    routerIps: [],
  };
}

function publicTemplate(zone: Zone, name: string, created: string, featured: boolean): Template {
  return {
    ...systemOwned('template', name),
    created,
    displayText: name,
    format: 'QCOW2',
    hypervisor: zone.hypervisors[0],
    osTypeId: seeded('os', 'Ubuntu 24.04 LTS').id,
    flags: { ispublic: true, isfeatured: featured },
    sizeGib: 4,
    readyAt: 0,
  };
}

function defaultAcls(): { aclLists: AclList[]; aclRules: AclRule[] } {
  const actions = ['allow', 'deny'] as const;
  return {
    aclLists: actions.map((action) => ({
      ...seeded('acl', `default_${action}`),
      description: `Default Network ACL ${action === 'allow' ? 'Allow' : 'Deny'} All`,
    })),
    aclRules: actions.flatMap((action) => (['ingress', 'egress'] as const).map((direction, index) => ({
      ...seeded('acl rule', `default_${action} #${index + 1}`),
      aclId: seeded('acl', `default_${action}`).id,
      number: index + 1, action, direction, protocol: 'all', cidrs: ['0.0.0.0/0'],
    }))),
  };
}

function defaultGroup(account: string, projectId?: string): SecurityGroup {
  const owned = systemOwned('security group', projectId ?? account);
  return { ...owned, name: 'default', account, projectId, description: 'Default Security Group', rules: [] };
}

export function seedState(options: CloudStackOptions): CloudState {
  const names = (kind: string, ...all: string[]): Entity[] => all.map((name) => seeded(kind, name));
  const zones = (options.zones ?? [{ name: 'zone-1' }, { name: 'zone-2' }])
    .map(({ name, hypervisors = ['KVM'] }) => ({ ...seeded('zone', name), hypervisors: [...hypervisors] }));
  const projects = (options.projects ?? [{ name: 'platform' }, { name: 'other' }])
    .map(({ name, members = ['user'] }) => ({ ...seeded('project', name), members: [...members] }));
  return {
    zones,
    projects,
    serviceOfferings: [
      { name: 'Small Instance', cpus: 1, cpuMhz: 500, memoryMib: 512 },
      { name: 'Medium Instance', cpus: 1, cpuMhz: 1000, memoryMib: 1024 },
      ...options.serviceOfferings ?? [],
    ].map((offering, index, all) => {
      // The server lets offerings share a name.
      const isFirst = all.findIndex(({ name }) => name === offering.name) === index;
      return { ...seeded(isFirst ? 'size' : `size ${index}`, offering.name), customized: false, ...offering };
    }),
    diskOfferings: [
      { ...seeded('disk', 'Small'), sizeGib: 5 },
      { ...seeded('disk', 'Medium'), sizeGib: 20 },
      { ...seeded('disk', 'Large'), sizeGib: 100 },
      seeded('disk', 'Custom'),
    ],
    networkOfferings: [
      ...networkOfferings(),
      ...(options.networkOfferings ?? []).map((each) => ({ ...seeded('network offering', each.name), ...each })),
    ],
    vpcOfferings: [
      { ...seeded('vpc offering', 'Default VPC offering'), redundant: false },
      { ...seeded('vpc offering', 'Redundant VPC offering'), redundant: true },
    ],
    osTypes: OS_TYPES.map((name, index) => seeded(OS_TYPES.indexOf(name) === index ? 'os' : `os ${index}`, name)),
    kubernetesVersions: names('kubernetes', '1.31.4', '1.32.5', '1.33.1', '1.34.2', '1.35.0'),
    networks: [
      sharedNetwork(zones[0], 'shared', '172.30.0', 'DefaultSharedNetworkOfferingWithSGService'),
      sharedNetwork(zones[0], 'shared-unfiltered', '172.30.1', 'DefaultSharedNetworkOffering'),
    ],
    ...defaultAcls(),
    securityGroups: [defaultGroup('user'), defaultGroup('admin'), ...projects.map((p) => defaultGroup('user', p.id))],
    // The near misses are newer, so a lookup that is not anchored and escaped picks one of them.
    templates: [
      publicTemplate(zones[0], 'Ubuntu 24.04 LTS', SEED_DATE, true),
      publicTemplate(zones[0], 'Ubuntu 24.04 LTS (x86_64)', '2025-02-01T10:00:00+0000', true),
      publicTemplate(zones[0], 'Ubuntu 24-04 LTS', '2025-03-01T10:00:00+0000', true),
      publicTemplate(zones[0], 'Ubuntu 24.04 LTS with extras', '2025-04-01T10:00:00+0000', false),
    ],
    vpcs: [], addresses: [], balancers: [], forwards: [], firewallRules: [], vms: [], volumes: [], affinityGroups: [],
    keyPairs: [], vpnGateways: [], customerGateways: [], vpnConnections: [], kubernetesClusters: [],
  };
}
