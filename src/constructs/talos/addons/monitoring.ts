import { isIPv4 } from 'node:net';
import { Construct } from 'constructs';
import { contains, parseCidr } from '../../../analysis/values/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { optionalList } from '../../core/shapes';
import type { ClusterParts } from '../cluster/cluster-parts';
import type { HelmChart } from './helm-chart';
import { AddOnOptions, chartOptions } from './chart';
import type { Layer } from './layer';
import { privilegedNamespace } from './objects-chart';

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

function nodeRanges(scope: Construct, { network, controlPlaneIps }: ClusterParts, given?: string[]): string[] {
  const wanted = given ?? (network ? [network.cidr] : PRIVATE_RANGES);
  const cidrs = optionalList(scope, 'nodeCidrs', wanted)
    .map((cidr, index) => cidrProp(scope, `nodeCidrs[${index}]`, cidr));
  if (cidrs.length === 0) throw invalid(scope, 'nodeCidrs', given, 'is empty', "list the nodes' ranges");
  const outside = controlPlaneIps.filter((address) => isIPv4(address))
    .find((address) => cidrs.every(({ range }) => range && !contains(range, parseCidr(`${address}/32`))));
  if (outside) throw invalid(scope, 'nodeCidrs', wanted, `leaves out the node ${outside}`, "list the nodes' ranges");
  return cidrs.map(({ text }) => text);
}

export function installMonitoring(layer: Layer, options: MonitoringOptions): HelmChart {
  const scope = layer.open('Monitoring', options);
  const { controlPlaneIps: endpoints, settings } = layer.parts;
  // etcd, kube-proxy and the node exporter ask for no credentials.
  const firewall = {
    apiVersion: 'v1alpha1',
    kind: 'NetworkRuleConfig',
    name: 'metrics',
    portSelector: { protocol: 'tcp', ports: Object.values(PORTS) },
    ingress: [...nodeRanges(scope, layer.parts, options.nodeCidrs), settings.podCidr].map((subnet) => ({ subnet })),
  };
  const listen = (): object => ({
    cluster: {
      controllerManager: { extraArgs: { 'bind-address': '0.0.0.0' } },
      scheduler: { extraArgs: { 'bind-address': '0.0.0.0' } },
      etcd: { extraArgs: { 'listen-metrics-urls': `http://0.0.0.0:${PORTS.etcd}` } },
      proxy: layer.has('Cilium') ? undefined : { extraArgs: { 'metrics-bind-address': `0.0.0.0:${PORTS.kubeProxy}` } },
    },
  });
  layer.patch(scope, (role) => (role === 'controlplane' ? [firewall, listen()] : [firewall]));

  const namespace = privilegedNamespace(layer, scope, CHART.namespace, 'service');
  return layer.install(scope, 'monitoring', chartOptions(scope, CHART, options, namespace), {
    stage: 'service',
    defaults: () => ({
      // By address, since etcd is not a pod, and the labels of the other two vary with the Talos release.
      kubeEtcd: { endpoints },
      kubeControllerManager: { endpoints },
      kubeScheduler: { endpoints },
      kubeProxy: { enabled: !layer.has('Cilium') },
      // Otherwise Prometheus ignores every monitor and rule that lacks this release's label.
      prometheus: {
        prometheusSpec: {
          serviceMonitorSelectorNilUsesHelmValues: false,
          podMonitorSelectorNilUsesHelmValues: false,
          ruleSelectorNilUsesHelmValues: false,
        },
      },
    }),
  });
}
