export { TalosCluster, type TalosClusterProps } from './cloudstack/cluster';
export { TalosClusterBase } from './cluster/cluster-base';
export { type TalosClusterOptions } from './cluster/cluster-options';
export { HelmChart, type HelmChartOptions } from './addons/helm-chart';
export { type IngressOptions, type IngressPort } from './cloudstack/ingress';
export { TalosMetalCluster } from './metal/metal-cluster';
export { TalosMetalMachine } from './metal/metal-machine';
export { type TalosMetalMachineOptions, type TalosMetalClusterProps } from './metal/metal-options';
export { TalosNode } from './cloudstack/node';
export { TalosNodeGroup } from './cloudstack/node-group';
export {
  type ControlPlaneOptions, type NodeGroupOptions, type Taint, TaintEffect, type WorkerPoolOptions,
} from './cloudstack/node-group-options';
export { TalosPatch } from './config/patch';
