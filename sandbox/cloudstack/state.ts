/** Everything that the stand-in cloud holds, as plain records that tests and the packet model read. */

export interface Entity {
  id: string;
  name: string;
  /** Part of the cloud before the first call. */
  seed?: boolean;
}

export interface Owned extends Entity {
  /** The creator's account. It decides ownership only outside a project. */
  account: string;
  projectId?: string;
  tags: Record<string, string>;
  created: string;
}

export interface Zone extends Entity {
  hypervisors: string[];
}

export interface Project extends Entity {
  members: string[];
}

export interface ServiceOffering extends Entity {
  customized: boolean;
  cpus?: number;
  cpuMhz?: number;
  memoryMib?: number;
  /** Whether the server restarts a machine that stops by itself. */
  offerHa?: boolean;
  /** Overrides the size that a deploy asks for. */
  rootDiskGib?: number;
  limits?: { cpus: [number, number]; memoryMib: [number, number] };
}

export interface DiskOffering extends Entity {
  /** Absent when the caller chooses the size. */
  sizeGib?: number;
}

export type Service = 'SourceNat' | 'StaticNat' | 'PortForwarding' | 'Lb' | 'Firewall' | 'NetworkACL' | 'SecurityGroup';

export interface NetworkOffering extends Entity {
  guestType: 'Isolated' | 'Shared';
  forVpc: boolean;
  conserveMode: boolean;
  egressDefaultAllow: boolean;
  services: Service[];
}

export interface VpcOffering extends Entity {
  redundant: boolean;
}

export interface Vpc extends Owned {
  displayText: string;
  cidr: string;
  zoneId: string;
  offeringId: string;
  networkDomain: string;
}

export interface Network extends Owned {
  displayText: string;
  cidr: string;
  gateway: string;
  zoneId: string;
  offeringId: string;
  networkDomain: string;
  vpcId?: string;
  aclId?: string;
  /** Addresses that redundant routers hold besides the gateway. */
  routerIps: string[];
  /** An isolated network's router starts with its first machine, and takes no rule until it runs. */
  routerStarting?: boolean;
}

export interface AclList extends Entity {
  description: string;
  /** Absent on `default_allow` and `default_deny`. */
  vpcId?: string;
}

/** What a rule matches. An absent port range matches every port; an ICMP type or code of -1 matches any. */
export interface Match {
  protocol: string;
  cidrs: string[];
  startPort?: number;
  endPort?: number;
  icmpType?: number;
  icmpCode?: number;
}

export type Direction = 'ingress' | 'egress';

export interface AclRule extends Entity, Match {
  aclId: string;
  number: number;
  action: 'allow' | 'deny';
  direction: Direction;
  reason?: string;
}

/** A public address. Its `name` is the address too. */
export interface Address extends Owned {
  ip: string;
  zoneId: string;
  vpcId?: string;
  /** In a VPC, the tier that the address's rules have bound it to. */
  networkId?: string;
  sourceNat: boolean;
  staticNatVmId?: string;
}

export interface Balancer extends Owned {
  description: string;
  algorithm: string;
  protocol: string;
  addressId: string;
  networkId: string;
  publicPort: number;
  privatePort: number;
  cidrs: string[];
  memberIds: string[];
}

export interface Forward extends Owned {
  addressId: string;
  networkId: string;
  vmId: string;
  protocol: string;
  publicPort: number;
  publicEndPort: number;
  privatePort: number;
  privateEndPort: number;
}

export interface FirewallRule extends Owned, Match {
  direction: Direction;
  networkId: string;
  /** Ingress only. */
  addressId?: string;
  /** Egress only, where `cidrs` is the source. Empty means everywhere. */
  destinationCidrs: string[];
}

export interface SecurityGroupRule extends Match {
  id: string;
  direction: Direction;
  peerGroupId?: string;
}

export interface SecurityGroup extends Owned {
  description: string;
  rules: SecurityGroupRule[];
}

export interface Vm extends Owned {
  displayName: string;
  group?: string;
  state: 'Running' | 'Stopped' | 'Destroyed' | 'Error';
  zoneId: string;
  templateId: string;
  hypervisor: string;
  offeringId: string;
  networkId: string;
  ip: string;
  /** Base64, as it was sent. */
  userData: string;
  details: Record<string, string>;
  keyPairs: string[];
  affinityGroupIds: string[];
  securityGroupIds: string[];
  /** How many times the VM has been started. */
  boots: number;
  /** Set on the nodes that the Kubernetes service made. */
  clusterId?: string;
}

export interface Template extends Owned {
  displayText: string;
  format: string;
  hypervisor: string;
  url?: string;
  osTypeId: string;
  /** Absent when the template is in every zone. */
  zoneId?: string;
  /** The API's boolean fields, such as `ispublic`. */
  flags: Record<string, boolean>;
  sizeGib: number;
  /** Epoch milliseconds at which the pretended download ends. */
  readyAt: number;
}

export interface Volume extends Owned {
  type: 'ROOT' | 'DATADISK';
  zoneId: string;
  sizeGib: number;
  offeringId?: string;
  vmId?: string;
  deviceId?: number;
}

export interface AffinityGroup extends Owned {
  description: string;
  type: string;
}

export interface KeyPair extends Owned {
  publicKey: string;
  fingerprint: string;
}

export interface VpnGateway extends Owned {
  vpcId: string;
}

export interface CustomerGateway extends Owned {
  gateway: string;
  cidrs: string[];
  ikePolicy: string;
  espPolicy: string;
  psk: string;
  dpd: boolean;
  ikeLifetime: number;
  espLifetime: number;
}

export interface VpnConnection extends Owned {
  gatewayId: string;
  customerGatewayId: string;
}

export interface KubernetesCluster extends Owned {
  description: string;
  state: 'Running' | 'Stopped';
  zoneId: string;
  versionId: string;
  offeringId: string;
  networkId: string;
  /** The service made the network, and removes it with the cluster. */
  ownsNetwork: boolean;
  addressId: string;
  size: number;
  controlNodes: number;
  etcdNodes: number;
  rootDiskGib: number;
  keyPair?: string;
  autoscaling?: { min: number; max: number };
}

export interface CloudState {
  zones: Zone[];
  projects: Project[];
  serviceOfferings: ServiceOffering[];
  diskOfferings: DiskOffering[];
  networkOfferings: NetworkOffering[];
  vpcOfferings: VpcOffering[];
  osTypes: Entity[];
  kubernetesVersions: Entity[];
  vpcs: Vpc[];
  networks: Network[];
  aclLists: AclList[];
  aclRules: AclRule[];
  addresses: Address[];
  balancers: Balancer[];
  forwards: Forward[];
  firewallRules: FirewallRule[];
  securityGroups: SecurityGroup[];
  vms: Vm[];
  templates: Template[];
  volumes: Volume[];
  affinityGroups: AffinityGroup[];
  keyPairs: KeyPair[];
  vpnGateways: VpnGateway[];
  customerGateways: CustomerGateway[];
  vpnConnections: VpnConnection[];
  kubernetesClusters: KubernetesCluster[];
}
