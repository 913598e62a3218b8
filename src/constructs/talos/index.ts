export { TalosCluster, type TalosClusterProps } from './cluster';
export { TalosClusterBase } from './cluster-base';
export { type TalosClusterOptions } from './cluster-options';
export { HelmChart, type HelmChartOptions } from './helm-chart';
export { type IngressOptions, type IngressPort } from './ingress';
export { TalosMetalCluster } from './metal/metal-cluster';
export { TalosMetalMachine } from './metal/metal-machine';
export { type TalosMetalMachineOptions, type TalosMetalClusterProps } from './metal/metal-options';
export { TalosNode } from './node';
export { TalosNodeGroup } from './node-group';
export {
  type ControlPlaneOptions, type NodeGroupOptions, type Taint, TaintEffect, type WorkerPoolOptions,
} from './node-group-options';
export { TalosPatch } from './patch';
