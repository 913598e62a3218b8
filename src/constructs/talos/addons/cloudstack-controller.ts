import { Lazy } from 'cdktf';
import { optionalFlag } from '../../core/shapes';
import { BUILT_IN_REASONS } from '../config/birth-guard';
import type { AddOnScope } from './add-on';
import { NodeRole } from './add-on-options';
import { chartOptions } from './chart';
import { cloudStackAccount, CloudStackAddOnOptions } from './cloudstack-account';
import { jsonPatch } from './json-patch';
import { AddOnStage } from './order';

/** Settings of the CloudStack cloud controller. */
export interface CloudStackControllerOptions extends CloudStackAddOnOptions {
  /**
   * Whether each Service of type LoadBalancer gets a public address. In a VPC it is then open to the whole internet:
   * balanced traffic bypasses the tier's ACL, and the controller ignores `loadBalancerSourceRanges`.
   * @default false
   */
  readonly publicLoadBalancers?: boolean;
}

/** This is Leaseweb's fork, because Apache's 1.2.0 needs an administrator's account, and edits the tier's ACL. */
const CHART = {
  chart: 'cloud-controller-manager',
  repository: 'https://leaseweb.github.io/cloudstack-kubernetes-provider',
  version: '1.6.1',
  namespace: 'kube-system',
};

/** Talos refuses to delete a label that is absent, as this one is before contract 1.8, so it is set first. */
const BALANCE_CONTROL_PLANES = ['', { $patch: 'delete' }]
  .map((value) => ({ machine: { nodeLabels: { 'node.kubernetes.io/exclude-from-external-load-balancers': value } } }));

export function installCloudStackController(scope: AddOnScope, options: CloudStackControllerOptions): void {
  const { settings, keys } = cloudStackAccount(scope, options);
  const balancers = optionalFlag(scope, 'publicLoadBalancers', options.publicLoadBalancers) ?? false;
  scope.requireFromBirth(BUILT_IN_REASONS.CloudStackController);
  scope.addPatch(jsonPatch({ cluster: { externalCloudProvider: { enabled: true } } }));
  const condition = Lazy.anyValue({ produce: () => balancers && scope.workerCount === 0 });
  for (const patch of BALANCE_CONTROL_PLANES) {
    scope.addPatch(jsonPatch(patch), { role: NodeRole.CONTROL_PLANE, condition });
  }
  scope.addHelmChart('cloudstack-controller', AddOnStage.CLOUD, {
    ...chartOptions(scope, CHART, options),
    defaultValues: {
      cloudConfig: { global: settings },
      enabledControllers: ['cloud-node', 'cloud-node-lifecycle', ...balancers ? ['service'] : []],
      // It is part of the name of each balancer rule, which two clusters in a project would otherwise share.
      cluster: { name: scope.clusterName },
      // No cluster DNS can be counted on while every node waits for this controller.
      dnsPolicy: 'Default',
      // The one pod takes a port of its host and elects no leader, so two must never overlap.
      strategy: { type: 'Recreate' },
    },
    secretValues: { cloudConfig: { global: keys } },
  });
}
