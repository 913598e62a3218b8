import { optionalFlag } from '../../core/shapes';
import type { HelmChart } from './helm-chart';
import { chartOptions } from './chart';
import { CloudStackAddOnOptions, openCloudStackAddOn } from './cloudstack-account';
import type { Layer } from './layer';

/** Settings of the CloudStack cloud controller. */
export interface CloudStackControllerOptions extends CloudStackAddOnOptions {
  /**
   * Whether each Service of type LoadBalancer gets a public address. In a VPC it is then open to the whole internet:
   * balanced traffic bypasses the tier's ACL, and the controller ignores `loadBalancerSourceRanges`.
   * @default false
   */
  readonly publicLoadBalancers?: boolean;
}

/** Leaseweb's fork. Apache's 1.2.0 needs an administrator's account, and edits the tier's ACL. */
const CHART = {
  chart: 'cloud-controller-manager',
  repository: 'https://leaseweb.github.io/cloudstack-kubernetes-provider',
  version: '1.6.1',
  namespace: 'kube-system',
};

/** Talos refuses to delete a label that is absent, as this one is before contract 1.8, so it is set first. */
const BALANCE_CONTROL_PLANES = ['', { $patch: 'delete' }]
  .map((value) => ({ machine: { nodeLabels: { 'node.kubernetes.io/exclude-from-external-load-balancers': value } } }));

export function installCloudStackController(layer: Layer, options: CloudStackControllerOptions): HelmChart {
  const { scope, settings, keys } = openCloudStackAddOn(layer, 'CloudStackController', options);
  const balancers = optionalFlag(scope, 'publicLoadBalancers', options.publicLoadBalancers) ?? false;
  layer.patch(scope, (role) => [
    { cluster: { externalCloudProvider: { enabled: true } } },
    ...balancers && role === 'controlplane' && layer.parts.workerCount() === 0 ? BALANCE_CONTROL_PLANES : [],
  ]);
  return layer.install(scope, 'cloudstack-controller', chartOptions(scope, CHART, options), {
    stage: 'cloud',
    defaults: () => ({
      cloudConfig: { global: settings },
      enabledControllers: ['cloud-node', 'cloud-node-lifecycle', ...balancers ? ['service'] : []],
      // It is part of the name of each balancer rule, which two clusters in a project would otherwise share.
      cluster: { name: layer.parts.settings.name },
      // No cluster DNS can be counted on while every node waits for this controller.
      dnsPolicy: 'Default',
      // The one pod takes a port of its host and elects no leader, so two must never overlap.
      strategy: { type: 'Recreate' },
    }),
    secrets: { cloudConfig: { global: keys } },
  });
}
