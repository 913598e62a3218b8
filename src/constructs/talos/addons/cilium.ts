import type { HelmChart } from './helm-chart';
import { AddOnOptions, chartOptions } from './chart';
import type { Layer } from './layer';

const CHART = { chart: 'cilium', repository: 'https://helm.cilium.io', version: '1.19.6', namespace: 'kube-system' };

/** Each node's own proxy to the Kubernetes API, which works before any Service does. */
const KUBE_PRISM_PORT = 7445;

/** The chart's own lists, less SYS_MODULE, which Talos grants to nobody. */
const CAPABILITIES = {
  ciliumAgent: [
    'CHOWN', 'KILL', 'NET_ADMIN', 'NET_RAW', 'IPC_LOCK', 'SYS_ADMIN', 'SYS_RESOURCE', 'DAC_OVERRIDE', 'FOWNER',
    'SETGID', 'SETUID',
  ],
  cleanCiliumState: ['NET_ADMIN', 'SYS_ADMIN', 'SYS_RESOURCE'],
};

export function installCilium(layer: Layer, options: AddOnOptions): HelmChart {
  const scope = layer.open('Cilium', options);
  layer.patch(scope, (role) => [{
    machine: { features: { kubePrism: { enabled: true, port: KUBE_PRISM_PORT } } },
    cluster: { network: { cni: { name: 'none' } }, proxy: role === 'controlplane' ? { disabled: true } : undefined },
  }]);
  const { controlPlaneIps } = layer.parts;
  return layer.install(scope, 'cilium', chartOptions(scope, CHART, options), {
    stage: 'network',
    defaults: () => ({
      ipam: { mode: 'kubernetes' },
      kubeProxyReplacement: true,
      k8sServiceHost: 'localhost',
      k8sServicePort: KUBE_PRISM_PORT,
      cgroup: { autoMount: { enabled: false }, hostRoot: '/sys/fs/cgroup' },
      securityContext: { capabilities: CAPABILITIES },
      // Each operator needs a node of its own, and a pool's taints may keep it off the workers.
      operator: { replicas: Math.min(2, controlPlaneIps.length) },
    }),
  });
}
