import { Channel } from './channel';
import type { KubeResponse, TalosCall, TalosFaultRule, TalosFaults, TalosOptions, TalosStandIn } from './types';

export { describeCall } from './describe';
export type * from './types';

/** Starts a stand-in for the Talos API with no nodes; `sync` gives it some. */
export async function startTalos(options: TalosOptions): Promise<TalosStandIn> {
  const calls: TalosCall[] = [];
  const listeners = new Set<(call: TalosCall) => void>();
  const args = ['serve', '-etcd', options.etcd, '-kube-apiserver', options.kubeApiserver, '-work-dir', options.workDir];
  const channel = new Channel(options.binary, args, (call) => {
    calls.push(call);
    listeners.forEach((listener) => listener(call));
  });
  await channel.request('status');

  return {
    calls,
    faults: faultsOf(channel),
    sync: (topology) => channel.request('sync', { topology }),
    addMachine: ({ version, ...machine }) =>
      channel.request('addMachine', { machine: { ...machine, templateUrl: version } }),
    status: () => channel.request('status'),
    stop: () => channel.close(),
    onCall: (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    kube: (name, method, path, body) => channel.request<KubeResponse>('kube', { name, method, path, body }),
  };
}

function faultsOf(channel: Channel): TalosFaults {
  const inject = (kind: string) => (rule: TalosFaultRule) => channel.request('inject', { fault: { ...rule, kind } });
  return {
    nodeDown: (name) => channel.request('setNodeDown', { name, down: true }),
    nodeUp: (name) => channel.request('setNodeDown', { name, down: false }),
    kubeletDown: (name) => channel.request('stopKubelet', { name }),
    podNetworkDown: (name) => channel.request('breakPodNetwork', { name }),
    apiDown: (name) => channel.request('setApiDown', { name, down: true }),
    apiUp: (name) => channel.request('setApiDown', { name, down: false }),
    slowApi: (ms) => channel.request('slowApi', { ms }),
    fail: inject('fail'),
    delay: inject('delay'),
    drop: inject('drop'),
    clear: () => channel.request('clearFaults'),
  };
}
