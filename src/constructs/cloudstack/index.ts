export { type CloudConfig, type CloudConfigFile, type CloudConfigUser } from '../core/cloud-config';
export { UserData, type UserDataOptions } from '../core/user-data';
export { type AdoptionOptions } from './adoption';
export { AffinityGroup, type AffinityGroupProps } from './compute/affinity-group';
export { type DataVolumeOptions } from './compute/data-volume';
export { type IMachine } from './compute/machine';
export {
  type ImageLookupOptions, ImageFormat, ImageOwner, MachineImage, type TemplateOptions,
} from './compute/machine-image';
export { type CustomSizeOptions, MachineSize } from './compute/machine-size';
export { SshKey, type SshKeyProps } from './compute/ssh-key';
export { VirtualMachine } from './compute/virtual-machine';
export { type VirtualMachineProps } from './compute/virtual-machine-props';
export { CloudStackConnection, type CloudStackConnectionProps } from './connection';
export { type CksAutoscaling, CksCluster, type CksClusterProps } from './kubernetes/cks-cluster';
export { type NetworkAttributes, SharedNetwork, type SharedNetworkAttributes } from './network/existing-network';
export { type VpcAttributes } from './network/existing-vpc';
export { IsolatedNetwork, type IsolatedNetworkAttributes, type IsolatedNetworkProps } from './network/isolated-network';
export { type INetwork } from './network/network';
export { type IPeer, Peer } from './network/peer';
export { Port } from './network/port';
export { SecureVpc, type SecureVpcProps } from './network/secure-vpc';
export { SecurityGroup, type SecurityGroupProps } from './network/security-group';
export {
  AclRuleSet, type AclRuleSetProps, type IVpc, Tier, type TierAttributes, type TierOptions,
} from './network/vpc';
export { type IPlacement } from './placement';
export { BalancingAlgorithm, type ListenerOptions, LoadBalancer, type LoadBalancerProps } from './public/load-balancer';
export {
  type PortForwardOptions, PublicAddress, type PublicAddressProps, type StaticNatOptions,
} from './public/public-address';
export { SiteToSiteVpn, type SiteToSiteVpnProps } from './vpn/site-to-site-vpn';
