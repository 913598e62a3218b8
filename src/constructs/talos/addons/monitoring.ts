import { isIPv4 } from 'node:net';
import { IResolvable, Lazy } from 'cdktf';
import { contains, parseCidr } from '../../../analysis/values/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { optionalList } from '../../core/shapes';
import type { AddOnScope } from './add-on';
import { NodeRole } from './add-on-options';
import { AddOnOptions, chartOptions } from './chart';
import { jsonPatch } from './json-patch';
import { AddOnStage } from './order';

/** Settings of kube-prometheus-stack. */
export interface MonitoringOptions extends AddOnOptions {
  /**
   * The ranges that the nodes are in. Each node's firewall admits only these and the pods to the metrics ports.
   * @default - the range of a CloudStack network, or else the private ranges
   */
  readonly nodeCidrs?: string[];
}

const CHART = {
  chart: 'kube-prometheus-stack',
  repository: 'oci://ghcr.io/prometheus-community/charts',
  version: '88.5.3',
  namespace: 'monitoring',
};
const PORTS = { etcd: 2381, nodeExporter: 9100, kubeProxy: 10249, controllerManager: 10257, scheduler: 10259 };
const PRIVATE_RANGES = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'];

function nodeRanges(scope: AddOnScope, given?: string[]): string[] {
  const { network, controlPlaneIps } = scope;
  const wanted = given ?? (network ? [network.cidr] : PRIVATE_RANGES);
  const cidrs = optionalList(scope, 'nodeCidrs', wanted)
    .map((cidr, index) => cidrProp(scope, `nodeCidrs[${index}]`, cidr));
  if (cidrs.length === 0) throw invalid(scope, 'nodeCidrs', given, 'is empty', "list the nodes' ranges");
  const outside = controlPlaneIps.filter((address) => isIPv4(address))
    .find((address) => cidrs.every(({ range }) => range && !contains(range, parseCidr(`${address}/32`))));
  if (outside) throw invalid(scope, 'nodeCidrs', wanted, `leaves out the node ${outside}`, "list the nodes' ranges");
  return cidrs.map(({ text }) => text);
}

export function installMonitoring(scope: AddOnScope, options: MonitoringOptions): void {
  const { controlPlaneIps: endpoints, podCidrs } = scope;
  // etcd, kube-proxy and the node exporter ask for no credentials.
  const firewall = {
    apiVersion: 'v1alpha1',
    kind: 'NetworkRuleConfig',
    name: 'metrics',
    portSelector: { protocol: 'tcp', ports: Object.values(PORTS) },
    ingress: [...nodeRanges(scope, options.nodeCidrs), ...podCidrs].map((subnet) => ({ subnet })),
  };
  scope.addPatch(jsonPatch(firewall));

  const runsKubeProxy = (wanted: boolean): IResolvable =>
    Lazy.anyValue({ produce: () => !scope.hasAddOn('Cilium') === wanted });
  for (const withProxy of [true, false]) {
    scope.addPatch(jsonPatch({
      cluster: {
        controllerManager: { extraArgs: { 'bind-address': '0.0.0.0' } },
        scheduler: { extraArgs: { 'bind-address': '0.0.0.0' } },
        etcd: { extraArgs: { 'listen-metrics-urls': `http://0.0.0.0:${PORTS.etcd}` } },
        proxy: withProxy ? { extraArgs: { 'metrics-bind-address': `0.0.0.0:${PORTS.kubeProxy}` } } : undefined,
      },
    }), { role: NodeRole.CONTROL_PLANE, condition: runsKubeProxy(withProxy) });
  }

  const namespace = scope.addPrivilegedNamespace(CHART.namespace, AddOnStage.SERVICE);
  scope.addHelmChart('monitoring', AddOnStage.SERVICE, {
    ...chartOptions(scope, CHART, options, namespace),
    defaultValues: {
      // These are scraped by address, since etcd is no pod, and the other two's labels vary with the Talos release.
      kubeEtcd: { endpoints },
      kubeControllerManager: { endpoints },
      kubeScheduler: { endpoints },
      kubeProxy: { enabled: runsKubeProxy(true) },
      // Otherwise Prometheus ignores every monitor and rule that lacks this release's label.
      prometheus: {
        prometheusSpec: {
          serviceMonitorSelectorNilUsesHelmValues: false,
          podMonitorSelectorNilUsesHelmValues: false,
          ruleSelectorNilUsesHelmValues: false,
        },
      },
    },
  });
}
