import { BUILT_IN_REASONS } from '../config/birth-guard';
import type { AddOnScope } from './add-on';
import { NodeRole } from './add-on-options';
import { AddOnOptions, chartOptions } from './chart';
import { jsonPatch } from './json-patch';
import { AddOnStage } from './order';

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

export function installCilium(scope: AddOnScope, options: AddOnOptions): void {
  scope.requireFromBirth(BUILT_IN_REASONS.Cilium);
  for (const role of Object.values(NodeRole)) {
    const proxy = role === NodeRole.CONTROL_PLANE ? { disabled: true } : undefined;
    scope.addPatch(jsonPatch({
      machine: { features: { kubePrism: { enabled: true, port: KUBE_PRISM_PORT } } },
      cluster: { network: { cni: { name: 'none' } }, proxy },
    }), { role });
  }
  scope.addHelmChart('cilium', AddOnStage.NETWORK, {
    ...chartOptions(scope, CHART, options),
    defaultValues: {
      ipam: { mode: 'kubernetes' },
      kubeProxyReplacement: true,
      k8sServiceHost: 'localhost',
      k8sServicePort: KUBE_PRISM_PORT,
      cgroup: { autoMount: { enabled: false }, hostRoot: '/sys/fs/cgroup' },
      securityContext: { capabilities: CAPABILITIES },
      // Each operator needs a node of its own, and a pool's taints may keep it off the workers.
      operator: { replicas: Math.min(2, scope.controlPlaneIps.length) },
    },
  });
}
