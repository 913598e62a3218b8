import type { Settings } from './settings';
import type { CloudState, NetworkOffering, ServiceOffering } from './state';

/** A call's parameters. Names are lower case, apart from the keys inside a map such as `details[0].cpuNumber`. */
export type Params = Record<string, string>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each command answers in a shape of its own
export type Reply = any;

export interface Answer {
  /** The HTTP status. */
  status: number;
  reply: Reply;
}

export interface Call {
  command: string;
  /** Without the fields that authenticate and frame the request. */
  params: Params;
  error?: string;
  /** The names that the ids among the parameters had at the time. */
  names?: Record<string, string>;
}

/** Whatever is left out is as on a new server. */
export interface CloudStackOptions {
  /**
   * The first three octets of the public addresses: inside 127.0.0.0/8, such as `127.20.1`, or one of the ranges that
   * are kept for documentation, such as `192.0.2`. The stand-in never dials them.
   */
  publicPrefix: string;
  /** Defaults to any free port. */
  port?: number;
  /** Global settings that the operator has changed, by the server's names. A quota of -1 is unlimited. */
  settings?: Partial<Settings>;
  /** Offerings besides `Small Instance` and `Medium Instance`. */
  serviceOfferings?: (Omit<ServiceOffering, 'id' | 'customized'> & { customized?: boolean })[];
  /** Offerings besides the stock ones. */
  networkOfferings?: Omit<NetworkOffering, 'id'>[];
  /** Defaults to `zone-1` and `zone-2`. A zone's hypervisors default to KVM. */
  zones?: { name: string; hypervisors?: string[] }[];
  /** Defaults to `platform` and `other`. The accounts are `user` and `admin`, and the members default to `user`. */
  projects?: { name: string; members?: string[] }[];
  /** The largest machine that a host has room for. Defaults to 32 CPUs and 128 GiB. */
  host?: { cpus: number; memoryMib: number };
  /** How far the server's clock is ahead of this machine's, when it judges a signature's expiry. Defaults to 0. */
  clockOffsetMs?: number;
  /** The version that `listCapabilities` reports. The stand-in behaves as the default, 4.22.1.0, regardless. */
  version?: string;
}

export interface FaultRule {
  command: string;
  when?(params: Params): boolean;
  /** How many calls to hit. Defaults to all of them, until the fault is removed. */
  times?: number;
}

export interface FailRule extends FaultRule {
  message?: string;
  /** Refuse the request itself. Otherwise an async command is accepted and its job fails. */
  sync?: boolean;
  /** For `deployVirtualMachine`: leave the VM behind in state Error, as a lack of capacity does. */
  leaveVm?: boolean;
}

export interface DelayRule extends FaultRule {
  /** Removing the fault ends the wait early. */
  ms: number;
  /**
   * Take effect at once and hold back only the result. By default the effect waits too. If it is the first machine of
   * an isolated network that is held back, the network's router is still starting, and refuses firewall rules.
   */
  after?: boolean;
}

export interface DropRule extends FaultRule {
  /** Take effect before the socket closes. By default the call is lost. */
  after?: boolean;
}

export interface Fault {
  readonly hits: number;
  /** Resolves at the first hit. */
  readonly reached: Promise<void>;
  remove(): void;
}

export interface Faults {
  fail(rule: FailRule): Fault;
  delay(rule: DelayRule): Fault;
  drop(rule: DropRule): Fault;
  /** Templates registered from now on become ready after `ms`, or when the fault is removed. */
  slowTemplates(rule: Omit<FaultRule, 'command'> & { ms: number }): Fault;
  clear(): void;
}

export interface Topology {
  /** Leaves out VMs that are destroyed or failed to deploy. */
  vms: {
    id: string;
    name: string;
    ip: string;
    networkId: string;
    running: boolean;
    /** Base64, as it was sent. */
    userData: string;
    templateUrl?: string;
  }[];
  balancers: { publicIp: string; publicPort: number; privatePort: number; cidrs: string[]; memberIds: string[] }[];
}

export type CallListener = (call: Call) => void | Promise<void>;

export interface CloudStackStandIn {
  url: string;
  /** Keys of an account with the User role, which is a member of the projects `platform` and `other`. */
  apiKey: string;
  secretKey: string;
  /** Keys of the root administrator, which belongs to a project only if `projects` says so. */
  adminApiKey: string;
  adminSecretKey: string;
  state: CloudState;
  /** The settings in force. A change takes effect at the next call. */
  settings: Settings;
  /** Every authenticated call, in order of effect. Job polls are left out unless a fault hit them. */
  calls: Call[];
  /**
   * Runs after each call's effect, and is awaited before the client can learn the result. No other request takes
   * effect meanwhile, so a listener that needs the API must use `call`. What it throws is rethrown by `stop`.
   */
  onCall(listener: CallListener): () => void;
  /** Calls the API in this process as the user. Returns the reply or the job's result, and throws on an error. */
  call(command: string, params?: Params): Promise<Reply>;
  /** Like `call`, as the root administrator. */
  callAsAdmin(command: string, params?: Params): Promise<Reply>;
  /** Calls the API in this process, and returns what HTTP would carry: a refusal, a job's id or a reply. */
  send(account: 'user' | 'admin', command: string, params: Params): Promise<Answer>;
  faults: Faults;
  topology(): Topology;
  /** Readable names of everything that is not seed data. */
  leftovers(): string[];
  stop(): Promise<void>;
}
