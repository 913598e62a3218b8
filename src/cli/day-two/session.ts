import * as path from 'node:path';
import { ClusterDescription } from '../../analysis/talos/description';
import { CliError, Invocation, Option, Outcome } from '../command';
import { ClusterState } from './cluster-state';
import { Engine } from './engine';
import { Kubernetes } from './kubernetes';
import { Programs } from './programs';
import { clustersIn, stackFolder } from './stack';
import { Talosctl } from './talosctl';
import { withPlainWrites } from './unsaved-state';

/** The options of every command that works on a running cluster. */
export const SESSION_OPTIONS: Record<string, Option> = {
  'stack': { value: 'NAME', help: 'A stack in cdktf.out, or the path of its folder. Default: the only one' },
  'dry-run': { help: 'Check everything and list the steps, but change nothing' },
  'engine': { value: 'PROGRAM', help: 'terraform or tofu. Default: $TERRAFORM_BINARY_NAME, or terraform' },
  'talosctl': { value: 'PROGRAM', help: 'Default: talosctl' },
  'var-file': { value: 'FILE', repeatable: true, help: 'Values for the variables of the stack' },
  'timeout': { value: 'SECONDS', help: 'How long to wait for a node, or for health. Default: 1200' },
};

export const CLUSTER_OPTION: Option = { value: 'NAME', help: 'Default: the only one in the stack' };

export interface Session {
  /** The folder of the synthesized stack. */
  readonly folder: string;
  readonly cluster: ClusterState;
  readonly engine: Engine;
  readonly talosctl: Talosctl;
  readonly kubernetes: Kubernetes;
  /** How long to wait for a node, or for health. */
  readonly timeoutSeconds: number;
  readonly progress: (line: string) => void;
}

export interface Step {
  readonly title: string;
  run(): Promise<unknown>;
}

/** What a command means to do. Working it out changes nothing, and is where it refuses. */
export interface Procedure {
  readonly steps: Step[];
  /** The message that is printed once every step is done. */
  readonly done: string;
}

/** Works out a procedure for one cluster, and carries it out until the first failure. */
export async function conduct(
  invocation: Invocation,
  choose: (clusters: ClusterDescription[]) => ClusterDescription,
  prepare: (session: Session) => Promise<Procedure>,
): Promise<Outcome> {
  const { cwd, env, option, paint, progress } = invocation;
  const timeoutSeconds = Number(option('timeout') ?? 1200);
  if (!Number.isInteger(timeoutSeconds) || timeoutSeconds < 1) {
    throw new CliError(`--timeout must be a whole number of seconds, got "${option('timeout')}"`);
  }
  // Programs run in the stack's folder, but a path was meant from here.
  const locate = (program: string): string => (/[\\/]/.test(program) ? path.resolve(cwd, program) : program);
  const folder = stackFolder(cwd, option('stack'));
  const description = choose(clustersIn(folder));

  const programs = new Programs(folder, withPlainWrites(env));
  try {
    const variables = invocation.options('var-file').map((file) => `-var-file=${path.resolve(cwd, file)}`);
    const engineBinary = locate(option('engine') ?? env.TERRAFORM_BINARY_NAME ?? 'terraform');
    const engine = new Engine(programs, engineBinary, variables);
    await engine.init(folder);
    const cluster = new ClusterState(description, await engine.state());
    const echo = (line: string): void => progress(paint('dim', `    ${line}`));
    const binary = locate(option('talosctl') ?? 'talosctl');
    const talosctl = new Talosctl(programs, { binary, timeoutSeconds, echo }, cluster);
    const kubernetes = new Kubernetes(cluster);
    const procedure = await prepare({ folder, cluster, engine, talosctl, kubernetes, timeoutSeconds, progress });
    return await follow(invocation, description.name, procedure);
  } finally {
    programs.close();
  }
}

async function follow({ flag, paint, progress }: Invocation, cluster: string, procedure: Procedure): Promise<Outcome> {
  const { steps, done } = procedure;
  const dryRun = flag('dry-run');
  const label = (index: number): string => `[${index + 1}/${steps.length}] ${steps[index].title}`;
  const outcome = (text: string, finished: number, error?: string): Outcome => {
    const statusOf = (index: number): string =>
      (index < finished ? 'done' : index === finished && error !== undefined ? 'failed' : 'pending');
    const report = steps.map(({ title }, index) => ({ title, status: statusOf(index) }));
    return { ok: error === undefined, text, json: { cluster, dryRun, steps: report, error } };
  };
  if (dryRun) return outcome([...steps.keys()].map(label).concat('Nothing was changed.').join('\n'), 0);

  for (const [index, step] of steps.entries()) {
    progress(paint('bold', label(index)));
    try {
      await step.run();
    } catch (error) {
      const { message } = error as Error;
      const advice = 'Mend the cause, and run the same command to carry on.';
      return outcome(`${paint('red', `Stopped at ${label(index)}`)}\n${message}\n${advice}`, index, message);
    }
  }
  return outcome(paint('green', done), steps.length);
}
