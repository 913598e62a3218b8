import { randomUUID } from 'node:crypto';
import { COMMANDS } from './api';
import { failDeploy, networkWokenBy } from './api/instance';
import type { Cloud } from './cloud';
import type { Command, View } from './command';
import { ApiError, check, JobError, ParameterError } from './errors';
import { FaultTable } from './faults';
import { namesIn } from './inspect';
import { acceptParameters, unavailable, USER_API } from './parameters';
import { Request } from './request';
import type { Account } from './signature';
import type { Network } from './state';
import type { Answer, Call, CallListener, FailRule, Params } from './types';

type Outcome = View | ApiError;

interface Job {
  account: string;
  done: Promise<Outcome>;
  outcome?: Outcome;
}

const POLL = 'queryAsyncJobResult';
const FRAMING = ['apikey', 'signature', 'signatureversion', 'expires', 'command', 'response'];
const IN_PROCESS = 'in-process';

/** Tells the transport to close the connection without an answer. */
export class Dropped extends Error {}

/** Runs authenticated calls: faults, jobs, the call log and its listeners. */
export class Dispatcher {
  readonly calls: Call[] = [];
  readonly listeners = new Set<CallListener>();
  /** Exceptions from listeners and from the stand-in itself. A client would only retry past them. */
  readonly defects: unknown[] = [];
  readonly faults = new FaultTable((name) => this.commands.has(name));
  private readonly commands = new Map<string, Command>(Object.entries(COMMANDS));
  private readonly jobs = new Map<string, Job>();
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(private readonly cloud: Cloud) {
    this.commands.set(POLL, { kind: 'sync', run: (r) => this.poll(r) });
  }

  /** Returns the body of the reply. Throws `ApiError` or `Dropped`. */
  async handle(caller: Account, name: string, sent: Params, method: string): Promise<View> {
    const r = new Request(this.cloud, caller, name, normalize(sent), method);
    const command = this.commands.get(name);
    if (!command || !(caller.admin || Object.hasOwn(USER_API, name))) {
      return unwrap(await this.perform(r, () => unavailable(name, caller.name)));
    }
    const drop = this.faults.take('drop', name, r.params)?.rule;
    if (drop && !drop.after) {
      await this.perform(r, () => new ApiError('dropped before it took effect'));
      throw new Dropped(`${name}: connection closed`);
    }
    const reply = await this.start(r, command);
    if (drop) throw new Dropped(`${name}: connection closed`);
    return unwrap(reply);
  }

  async call(caller: Account, name: string, params: Params): Promise<View> {
    const reply = await this.handle(caller, name, params, IN_PROCESS);
    const job = name === POLL ? undefined : this.jobs.get(reply.jobid as string);
    return JSON.parse(JSON.stringify(job ? unwrap(await job.done) : reply));
  }

  async send(caller: Account, name: string, params: Params): Promise<Answer> {
    try {
      return { status: 200, reply: JSON.parse(JSON.stringify(await this.handle(caller, name, params, IN_PROCESS))) };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { status: error.status, reply: error.body };
    }
  }

  /** Calls that are still delayed never take effect. */
  close(): void {
    this.closed = true;
    this.faults.clear();
  }

  private async start(r: Request, command: Command): Promise<Outcome> {
    const failure = this.faults.take('fail', r.command, r.params)?.rule;
    const delay = this.faults.take('delay', r.command, r.params);
    const done = (async (): Promise<Outcome> => {
      if (delay && !delay.rule.after) await delay.wait(delay.rule.ms);
      let waking: Network | undefined;
      const outcome = await this.perform(r, () => {
        if (failure) return injected(r, failure);
        const result = this.run(r, command);
        if (delay?.rule.after && r.command === 'deployVirtualMachine') waking = networkWokenBy(r);
        if (waking) waking.routerStarting = true;
        return result;
      });
      if (delay?.rule.after) await delay.wait(delay.rule.ms);
      delete waking?.routerStarting;
      return outcome;
    })();
    if (command.kind === 'sync' || failure?.sync) return done;

    const job: Job = { account: r.caller.name, done };
    const settled = done.then((outcome) => (job.outcome = outcome));
    if (!delay) {
      const outcome = await settled;
      const refusedEarly = outcome instanceof ApiError && !(outcome instanceof JobError)
        && command.kind === 'create' && !failure;
      if (refusedEarly || outcome instanceof ParameterError) return outcome;
    }
    const jobid = randomUUID();
    this.jobs.set(jobid, job);
    return { id: (Object.values(job.outcome ?? {})[0] as View | undefined)?.id, jobid };
  }

  private run(r: Request, command: Command): View {
    const result = command.run(accepted(r)) ?? { success: true };
    const slow = this.faults.take('slowTemplate', r.command, r.params);
    if (slow) {
      const template = r.cloud.get('templates', (result.template as { id: string }[])[0].id);
      template.readyAt = Date.now() + slow.rule.ms;
      slow.onRemove(() => (template.readyAt = 0));
    }
    return result;
  }

  /** Takes one effect and tells the listeners. Requests take turns, so a listener sees the state that its call left. */
  private perform(r: Request, effect: () => Outcome): Promise<Outcome> {
    const step = async (): Promise<Outcome> => {
      if (this.closed) return new ApiError('The stand-in has stopped', 530);
      const call: Call = { command: r.command, params: r.params, names: namesIn(r.state, r.params) };
      const outcome = this.attempt(effect);
      if (outcome instanceof ApiError) call.error = outcome.message;
      else if (r.command === POLL) return outcome;
      this.calls.push(call);
      for (const listener of [...this.listeners]) {
        await (async () => listener(call))().catch((error) => this.defects.push(error));
      }
      return outcome;
    };
    // A listener may call in process, and would wait for itself in the queue.
    if (r.method === IN_PROCESS) return step();
    const turn = this.queue.then(step);
    this.queue = turn;
    return turn;
  }

  private attempt(effect: () => Outcome): Outcome {
    try {
      return effect();
    } catch (error) {
      if (error instanceof ApiError) return error;
      this.defects.push(error);
      return new ApiError(`The stand-in has a bug: ${error}`, 530);
    }
  }

  private poll(r: Request): View {
    const jobid = r.text('jobid');
    const job = this.jobs.get(jobid);
    check(job, `Unable to find a job by id ${jobid}`);
    r.authorize(job);
    const { outcome } = job;
    if (!outcome) return { jobid, jobstatus: 0, jobresultcode: 0 };
    const done = { jobid, jobresulttype: 'object' };
    if (!(outcome instanceof ApiError)) return { ...done, jobstatus: 1, jobresultcode: 0, jobresult: outcome };
    const jobresult = { errorcode: outcome.status, errortext: outcome.message };
    return { ...done, jobstatus: 2, jobresultcode: outcome.status, jobresult };
  }
}

/** The call as its command sees it. The log and the faults see all that was sent. */
function accepted({ cloud, caller, command, params, method }: Request): Request {
  return new Request(cloud, caller, command, acceptParameters(command, params), method);
}

function injected(r: Request, rule: FailRule): ApiError {
  if (rule.leaveVm && r.command === 'deployVirtualMachine') failDeploy(accepted(r));
  return new ApiError(rule.message ?? `Injected failure of ${r.command}`, 530, 4250);
}

function unwrap(outcome: Outcome): View {
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}

/** Parameter names ignore case, apart from the keys of a map. */
function normalize(sent: Params): Params {
  const entries = Object.entries(sent).map(([key, value]) => [key.replace(/^[^[]+/, (n) => n.toLowerCase()), value]);
  return Object.fromEntries(entries.filter(([key]) => !FRAMING.includes(key)));
}
