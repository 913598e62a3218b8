import { mkdirSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import * as path from 'node:path';
import type { NetworkNamespace } from '../../../sandbox/real-nodes/namespace';
import { mirrorEnv } from '../../../sandbox/tools';
import { type Result, type Running, start, tempDir } from '../../../sandbox/tools/process';
import { mirror, program } from './providers';

export type { Result, Running };

export const ENGINES = ['terraform', 'tofu'] as const;
export type Engine = typeof ENGINES[number];

export interface Plan {
  text: string;
  json: any;
  /** Everything but no-ops. */
  changes: { address: string; actions: string[] }[];
  /** The engine's own verdict, which also counts outputs, moves and imports. */
  empty: boolean;
}

const REMOTE = /^\w+:\/\/(?!127\.)/;
const PROMPTING = ['init', 'plan', 'apply', 'destroy', 'import', 'refresh'];
const COLOURING = [...PROMPTING, 'validate', 'show', 'output', 'taint', 'untaint'];

/** A temporary folder in which an engine runs, with none of the caller's credentials or settings. */
export class Workspace {
  public readonly dir: string;
  /** All that the engine sees of an environment. */
  public readonly env: Record<string, string>;
  private readonly root: ReturnType<typeof tempDir>;
  private readonly binary: string;
  private readonly running = new Set<Running>();
  private initializedFor?: string;
  private plans = 0;
  private remoteChart?: string;

  /** @param network the namespace that the engine runs in, if not this process's */
  constructor(
    public readonly engine: Engine, env: Record<string, string> = {}, private readonly network?: NetworkNamespace,
  ) {
    this.binary = program(engine);
    this.root = tempDir();
    const [dir, home, tmp] = ['stack', 'home', 'tmp'].map((name) => path.join(this.root.dir, name));
    [dir, home, tmp].forEach((folder) => mkdirSync(folder));
    this.dir = dir;
    const flags = (command: string) => PROMPTING.includes(command) ? '-no-color -input=false' : '-no-color';
    this.env = {
      PATH: process.env.PATH ?? '',
      HOME: home,
      TMPDIR: tmp,
      AWS_EC2_METADATA_DISABLED: 'true',
      TF_IN_AUTOMATION: '1',
      // Saves generating a certificate at each of the many plugin starts. The sockets are in a private folder.
      TF_DISABLE_PLUGIN_TLS: '1',
      ...Object.fromEntries(COLOURING.map((command) => [`TF_CLI_ARGS_${command}`, flags(command)])),
      ...mirrorEnv(mirror()),
      ...env,
    };
  }

  /** Replaces the configuration with a synthesized stack's folder, or with JSON as an object or text. Keeps state. */
  public async load(stack: string | object, { backend = true }: { backend?: boolean } = {}): Promise<void> {
    const assets = path.join(this.dir, 'assets');
    await fs.rm(assets, { recursive: true, force: true });
    let text = typeof stack === 'string' ? stack : JSON.stringify(stack);
    if (!text.trimStart().startsWith('{')) {
      const folder = text;
      text = await fs.readFile(path.join(folder, 'cdk.tf.json'), 'utf8');
      if ((await fs.readdir(folder)).includes('assets')) {
        await fs.cp(path.join(folder, 'assets'), assets, { recursive: true, verbatimSymlinks: true });
      }
    }
    const config = JSON.parse(text);
    this.remoteChart = Object.values<any>(config.resource?.helm_release ?? {})
      .flatMap(({ repository, chart }) => [repository, chart]).find((source) => REMOTE.test(source));
    if (config.terraform?.backend?.local) {
      // cdktf's default points into the current folder, where all workspaces would share one state.
      delete config.terraform.backend;
      text = JSON.stringify(config, undefined, 2);
    }
    await fs.writeFile(path.join(this.dir, 'cdk.tf.json'), text);

    const types = Object.keys({ ...config.resource, ...config.data, ...config.ephemeral });
    const implied = [...new Set(types.map((type) => type.split('_')[0]))]
      .filter((name) => name !== 'terraform' && !config.terraform?.required_providers?.[name]);
    const needs = JSON.stringify([backend, config.terraform, config.module, implied.sort()]);
    if (needs === this.initializedFor) return;
    this.initializedFor = undefined;
    await this.succeed(['init', `-backend=${backend}`]);
    this.initializedFor = needs;
  }

  public start(args: string[]): Running {
    if (this.remoteChart && !['init', 'validate'].includes(args[0])) {
      throw new Error(`${args[0]} would download a chart from ${this.remoteChart}, which no test may dial`);
    }
    const [file, line] = this.network?.enter([this.binary, ...args]) ?? [this.binary, args];
    const child = start(file, line, { cwd: this.dir, env: this.env });
    this.running.add(child);
    void child.done.then(() => this.running.delete(child));
    return child;
  }

  /** Never throws. */
  public run(args: string[]): Promise<Result> {
    return this.start(args).done;
  }

  public validate(): Promise<Result> {
    return this.succeed(['validate']);
  }

  public apply(...args: string[]): Promise<Result> {
    return this.succeed(['apply', '-auto-approve', ...args]);
  }

  public destroy(...args: string[]): Promise<Result> {
    return this.succeed(['destroy', '-auto-approve', ...args]);
  }

  public async plan(...args: string[]): Promise<Plan> {
    const file = path.join(this.root.dir, `${++this.plans}.tfplan`);
    const { code, output } = await this.succeed(['plan', '-detailed-exitcode', `-out=${file}`, ...args], [0, 2]);
    const json = JSON.parse((await this.succeed(['show', '-json', file])).stdout);
    const changes = (json.resource_changes as any[] ?? [])
      .map(({ address, change }) => ({ address, actions: change.actions }))
      .filter(({ actions }) => actions.join() !== 'no-op');
    return { text: output, json, changes, empty: code === 0 };
  }

  /** The value of each output, sensitive ones too. */
  public async outputs(): Promise<Record<string, any>> {
    const outputs: Record<string, any> = JSON.parse((await this.succeed(['output', '-json'])).stdout);
    return Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]));
  }

  public async stateList(): Promise<string[]> {
    const { code, stdout, output } = await this.run(['state', 'list']);
    if (code !== 0 && !output.includes('No state file was found')) {
      throw new Error(`${this.engine} state list failed with exit code ${code}:\n${output}`);
    }
    return stdout.split('\n').filter(Boolean);
  }

  public async dispose(): Promise<void> {
    await Promise.all([...this.running].map((child) => {
      child.kill('SIGKILL');
      return child.done;
    }));
    await this.root.remove();
  }

  private async succeed(args: string[], codes = [0]): Promise<Result> {
    const result = await this.run(args);
    if (codes.includes(result.code)) return result;
    throw new Error(`${this.engine} ${args.join(' ')} failed with exit code ${result.code}:\n${result.output}`);
  }
}
