export interface TalosOptions {
  /** The program built from the Go module in this folder. */
  readonly binary: string;
  readonly etcd: string;
  readonly kubeApiserver: string;
  /** Gets a folder per bootstrap, with keys, etcd data and the logs of both servers. */
  readonly workDir: string;
}

export interface TalosVm {
  readonly id: string;
  readonly name: string;
  readonly ip: string;
  readonly networkId: string;
  readonly running: boolean;
  /** Base64, of plain or gzipped text. */
  readonly userData: string;
  /** The last `vX.Y.Z` in it is the release that the node runs; without one, v1.13.0. */
  readonly templateUrl?: string;
}

/** Bare metal that has booted Talos from an ISO or the network, and waits in maintenance mode. */
export interface TalosMachine {
  /** Its name in calls and in the status. The machine itself does not know it. */
  readonly name: string;
  /** Must be in 127.0.0.0/8. It listens there on 50000 and 6443. */
  readonly ip: string;
  /** Device paths, such as `/dev/sda`. */
  readonly disks: readonly string[];
  /** The release that it booted, such as `v1.12.6`. */
  readonly version: string;
}

export interface TalosBalancer {
  /** Must be in 127.0.0.0/8. */
  readonly publicIp: string;
  readonly publicPort: number;
  /** 50000 reaches apid and 6443 the Kubernetes API. Nothing answers on any other, so it gets no listener. */
  readonly privatePort: number;
  /** Allowed sources; empty admits everybody. */
  readonly cidrs: readonly string[];
  readonly memberIds: readonly string[];
}

export interface TalosTopology {
  readonly vms: readonly TalosVm[];
  readonly balancers: readonly TalosBalancer[];
}

/** An API call, or something that happened to a node or a cluster. */
export interface TalosCall {
  /**
   * Calls have their gRPC name, such as `ApplyConfiguration`. Events are in lower case: `boot`, `reboot`, `halt`,
   * `drain`, `install`, `bootstrap-again`, `join`, `leave`, `quorum-lost`, `quorum-back`, `etcd-gone`, `api-ready`,
   * `api-exit`, `manifest`, `fault` (a rule hit a call) and `refused` (a balancer turned a source away).
   */
  readonly method: string;
  /** The VM's name, or the address asked for when no VM has it. Empty for events of a whole cluster. */
  readonly node: string;
  readonly cluster?: string;
  readonly detail: TalosCallDetail;
  readonly error?: string;
}

export interface TalosCallDetail {
  /** The apply mode asked for: `auto`, `reboot`, `no_reboot` or `staged`. */
  readonly mode?: string;
  /** The apply mode that the node chose. */
  readonly resolvedMode?: string;
  readonly dryRun?: boolean;
  /** Whether the config sent differs from the running one. */
  readonly changed?: boolean;
  readonly graceful?: boolean;
  readonly reboot?: boolean;
  readonly [key: string]: string | number | boolean | undefined;
}

export interface TalosNodeStatus {
  readonly name: string;
  readonly ip: string;
  readonly role: 'controlplane' | 'worker' | '';
  /** `stopped` is the VM's state, `halted` follows a reset, and `down` is the injected fault. */
  readonly state: 'running' | 'rebooting' | 'unconfigured' | 'maintenance' | 'halted' | 'stopped' | 'down';
  readonly version: string;
  /** The Image Factory schematic that its image names; empty without one. */
  readonly schematic: string;
  /** The config in force, as YAML; empty without one. */
  readonly config: string;
  readonly stagedConfig?: string;
  /** Boots after the first, whatever caused them. */
  readonly reboots: number;
}

export interface TalosClusterStatus {
  readonly name: string;
  /** VM names of the etcd members, dead ones included, oldest first. */
  readonly members: string[];
  readonly quorumLosses: number;
  readonly bootstraps: number;
}

export interface TalosStatus {
  readonly nodes: TalosNodeStatus[];
  /** A destroyed cluster stays listed, with no members, so that its counts can still be read. */
  readonly clusters: TalosClusterStatus[];
}

export interface TalosFaultRule {
  /** A gRPC method, such as `Bootstrap`. */
  readonly method: string;
  /** The name of the VM that the call is meant for. @default - any */
  readonly node?: string;
  /** Match only dry runs, or only real calls. @default - both */
  readonly dryRun?: boolean;
  /** How many calls to hit. @default - all of them, until `clear` */
  readonly times?: number;
  /** Let the node carry the call out, and spoil only the answer. @default false */
  readonly after?: boolean;
}

export interface TalosFaults {
  /** The node stops answering, and counts as a dead etcd member. It keeps its state and does not reboot. */
  nodeDown(name: string): Promise<void>;
  nodeUp(name: string): Promise<void>;
  /** Talos runs on the VM of this name, now or later, but its kubelet does not. A new node never registers. */
  kubeletDown(name: string): Promise<void>;
  /** The node of this name registers, but stays NotReady. */
  podNetworkDown(name: string): Promise<void>;
  /** Cuts the balancers off from the cluster's Kubernetes API. `kube` still reaches it. */
  apiDown(cluster: string): Promise<void>;
  apiUp(cluster: string): Promise<void>;
  /** Keeps the Kubernetes API out of reach for this long after each later bootstrap. */
  slowApi(ms: number): Promise<void>;
  /** `code` defaults to `UNAVAILABLE`, which the provider retries; `INVALID_ARGUMENT` makes it give up. */
  fail(rule: TalosFaultRule & { readonly code?: string; readonly message?: string }): Promise<void>;
  delay(rule: TalosFaultRule & { readonly ms: number }): Promise<void>;
  /** Closes the connection in place of an answer. */
  drop(rule: TalosFaultRule): Promise<void>;
  /** Ends every fault. */
  clear(): Promise<void>;
}

export interface KubeResponse {
  readonly status: number;
  /** Parsed when it is JSON, otherwise text. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- any Kubernetes object, for assertions
  readonly body: any;
}

export interface TalosStandIn {
  /** Resolves once nodes and listeners match the topology. */
  sync(topology: TalosTopology): Promise<void>;
  addMachine(machine: TalosMachine): Promise<void>;
  /** In order. Awaiting any other method first makes sure that it is up to date. */
  readonly calls: TalosCall[];
  /** Returns a function that removes the listener. */
  onCall(listener: (call: TalosCall) => void): () => void;
  status(): Promise<TalosStatus>;
  readonly faults: TalosFaults;
  /** Asks the API server directly, as an administrator, once it has started. PATCH is a JSON merge patch. */
  kube(cluster: string, method: string, path: string, body?: unknown): Promise<KubeResponse>;
  stop(): Promise<void>;
}
