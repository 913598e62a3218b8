export {
  type ImageLookupOptions, ImageFormat, ImageOwner, MachineImage, type TemplateOptions,
} from './compute/machine-image';
export { type CustomSizeOptions, MachineSize } from './compute/machine-size';
export { CloudStackConnection, type CloudStackConnectionProps } from './connection';
export { AclRuleSet, type AclRuleSetProps } from './network/acl-rule-set';
export { type IPeer, Peer } from './network/peer';
export { Port } from './network/port';
export { SecureVpc, type SecureVpcProps } from './network/secure-vpc';
export { Tier, type TierOptions } from './network/tier';
export { type IPlacement } from './placement';
