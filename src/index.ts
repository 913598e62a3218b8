export * as cloudstack from './providers/cloudstack';
export * as helm from './providers/helm';
export * as http from './providers/http';
export * as talos from './providers/talos';

export { S3StateBackend, type S3StateBackendProps } from './constructs/state/s3-state-backend';

export {
  type ImageLookupOptions, ImageFormat, ImageOwner, MachineImage, type TemplateOptions,
} from './constructs/cloudstack/compute/machine-image';
export { type CustomSizeOptions, MachineSize } from './constructs/cloudstack/compute/machine-size';
export { CloudStackConnection, type CloudStackConnectionProps } from './constructs/cloudstack/connection';
export { AclRuleSet, type AclRuleSetProps } from './constructs/cloudstack/network/acl-rule-set';
export { type IPeer, Peer } from './constructs/cloudstack/network/peer';
export { Port } from './constructs/cloudstack/network/port';
export { SecureVpc, type SecureVpcProps } from './constructs/cloudstack/network/secure-vpc';
export { Tier, type TierOptions } from './constructs/cloudstack/network/tier';
export { type IPlacement } from './constructs/cloudstack/placement';

export { TalosCluster, type TalosClusterProps } from './constructs/talos/cluster';
export { TalosClusterBase } from './constructs/talos/cluster-base';
export { type TalosClusterOptions } from './constructs/talos/cluster-options';
export { HelmChart, type HelmChartOptions } from './constructs/talos/helm-chart';
export { TalosNode } from './constructs/talos/node';
export { TalosNodeGroup } from './constructs/talos/node-group';
export {
  type ControlPlaneOptions, type NodeGroupOptions, type Taint, TaintEffect, type WorkerPoolOptions,
} from './constructs/talos/node-group-options';
export { TalosPatch } from './constructs/talos/patch';
