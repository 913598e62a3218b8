export { TalosCluster, type TalosClusterProps } from './cloudstack/cluster';
export { TalosClusterBase } from './cluster/cluster-base';
export { type ITalosCluster, type TalosClusterAttributes } from './cluster/cluster-interface';
export { type TalosClusterOptions } from './config/cluster-options';
export { HelmChart, type HelmChartOptions } from './addons/helm-chart';
export { type IngressOptions, type IngressPort } from './cloudstack/ingress';
export { TalosMetalCluster } from './metal/metal-cluster';
export { TalosMetalMachine } from './metal/metal-machine';
export { type TalosMetalMachineOptions, type TalosMetalClusterProps } from './metal/metal-options';
export { TalosNode } from './cloudstack/node';
export { TalosNodeGroup } from './cloudstack/node-group';
export {
  type ControlPlaneOptions, type NodeGroupOptions, type WorkerPoolOptions,
} from './cloudstack/node-group-options';
export { type Taint, TaintEffect } from './config/taint';
export { TalosPatch } from './config/patch';
