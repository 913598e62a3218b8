import type { CloudState } from './state';

/** A call's parameters. Names are lower case, apart from the keys inside a map such as `details[0].cpuNumber`. */
export type Params = Record<string, string>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each command answers in a shape of its own
export type Reply = any;

export interface Call {
  command: string;
  /** Without the fields that authenticate and frame the request. */
  params: Params;
  error?: string;
  /** The names that the ids among the parameters had at the time. */
  names?: Record<string, string>;
}

export interface CloudStackOptions {
  /** The first three octets of the public addresses, inside 127.0.0.0/8: `127.20.1`, say. */
  publicPrefix: string;
  /** Defaults to any free port. */
  port?: number;
  /** Tiers per VPC. Defaults to 3, like the server's `vpc.max.networks`. */
  maxTiers?: number;
  /** The server's `allow.user.expunge.recover.vm`. Defaults to true, although a new server has it off. */
  allowUserExpunge?: boolean;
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
  /** Take effect at once and hold back only the result. By default the effect waits too. */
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
  adminApiKey: string;
  adminSecretKey: string;
  state: CloudState;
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
  faults: Faults;
  topology(): Topology;
  /** Readable names of everything that is not seed data. */
  leftovers(): string[];
  stop(): Promise<void>;
}
