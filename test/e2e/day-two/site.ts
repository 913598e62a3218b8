import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import { parseAllDocuments } from 'yaml';
import { Sandbox, startSandbox } from '../../../sandbox';
import {
  CloudStackConnection, MachineSize, SecureVpc, TalosCluster, TalosClusterBase, TalosClusterProps, WorkerPoolOptions,
} from '../../../src';
import { cli } from '../../cli/support';
import { newApp, synth, tempFolder } from '../../support/synth';
import { effectsOf } from '../cluster/deployment';
import { Engine, Workspace } from '../support/engine';
import { program } from '../support/providers';

export const CHART = path.join(__dirname, '../../../examples/talos-cluster/charts/hello');
export const MEDIUM = MachineSize.offering('Medium Instance');
export const LARGE = MachineSize.offering('Large Instance');

export type Build<Code> = (stack: TerraformStack, code: Code) => TalosClusterBase;

export interface CloudCode extends Omit<TalosClusterProps, 'network' | 'adminCidrs'> {
  pools: Record<string, WorkerPoolOptions>;
  extra?: (cluster: TalosCluster) => unknown;
}

export const onCloudStack: Build<CloudCode> = (stack, { pools, extra, ...props }) => {
  new CloudStackConnection(stack, 'cloud');
  const network = new SecureVpc(stack, 'vpc', { zone: 'zone-1', cidr: '10.0.0.0/16' })
    .addTier('nodes', { cidr: '10.0.1.0/24' });
  const cluster = new TalosCluster(stack, 'k8s', { name: 'k', network, adminCidrs: ['127.0.0.1/32'], ...props });
  for (const [name, options] of Object.entries(pools)) cluster.addWorkerPool(name, options);
  extra?.(cluster);
  return cluster;
};

/** A cluster named "k" with one chart, in a sandbox of its own. */
export class Site<Code> {
  public static async open<Code>(engine: Engine, build: Build<Code>, code: Code, minio = false) {
    return new Site(await startSandbox({ minio }), engine, build, code);
  }

  public readonly workspace: Workspace;
  public cluster!: TalosClusterBase;
  public edition = 1;
  public talosctl = program('talosctl');

  private constructor(public readonly sandbox: Sandbox, engine: Engine, private build: Build<Code>, public code: Code) {
    this.workspace = new Workspace(engine, sandbox.env);
  }

  public async edit(changes: Partial<Code> = {}) {
    this.code = { ...this.code, ...changes };
    const app = newApp();
    app.node.setContext('cdktf-sovereign:edition', this.edition);
    const stack = new TerraformStack(app, 'site');
    this.cluster = this.build(stack, this.code);
    this.cluster.addHelmChart('hello', { chart: CHART });
    await this.workspace.load(synth(stack).dir);
  }

  public async apply(changes?: Partial<Code>) {
    await this.edit(changes);
    return effectsOf(this.sandbox, () => this.workspace.apply());
  }

  /** The text of a plan, which must be empty. */
  public async settled() {
    const { code, output } = await this.workspace.run(['plan', '-detailed-exitcode']);
    if (code !== 0) throw new Error(`The plan is not empty:\n${output}`);
    return output.replace(/\s+/g, ' ');
  }

  /** The error of an apply, which must fail and touch nothing. */
  public async refusedApply(...args: string[]) {
    const { output, cloud, nodes } = await effectsOf(this.sandbox, async () => {
      const result = await this.workspace.run(['apply', '-auto-approve', ...args]);
      expect(result.code).toBe(1);
      return result;
    });
    expect([...cloud, ...nodes('ApplyConfiguration')]).toEqual([]);
    return output.replace(/\s+/g, ' ');
  }

  /** Fails the health check that follows the next reboot or start of a node. */
  public failHealthAfterBoot() {
    const { talos } = this.sandbox;
    const stopListening = talos.onCall(({ method }) => {
      if (method !== 'boot') return;
      stopListening();
      void talos.faults.fail({ method: 'HealthCheck', code: 'INTERNAL', times: 1 });
    });
  }

  public async cli(line: string, timeoutSeconds = 60) {
    const notes = tempFolder();
    const env = { ...this.workspace.env, NOTES_DIR: notes, REAL_TALOSCTL: this.talosctl };
    const programs = ['--engine', program(this.workspace.engine), '--talosctl', path.join(__dirname, 'talosctl.sh')];
    const timeout = ['--timeout', `${timeoutSeconds}`];
    const before = await this.nodes();
    let result!: Awaited<ReturnType<typeof cli>>;
    const effects = await effectsOf(this.sandbox, async () =>
      (result = await cli([...line.split(' '), ...programs, ...timeout], { cwd: this.workspace.dir, env })));

    const read = (name: string) => fs.readFileSync(`${notes}/${name}`, { encoding: 'utf8', flag: 'a+' });
    const calls = read('calls').split('\n').filter(Boolean);
    if (calls.length > 0) {
      const [mode, file] = read('talosconfig').trim().split(' ');
      expect([mode, fs.existsSync(path.dirname(file))]).toEqual(['600', false]);
    }
    // The calls that check health or change something, in short.
    const steps = calls.filter((call) => !/^(version|get|etcd members) /.test(call)).map((call) => {
      const [command] = call.split(' ');
      if (command === 'upgrade-k8s') return call.replace(/ --talosconfig.*/, '');
      return /^(upgrade|reset)$/.test(command)
        ? `${command} ${before.find(({ ip }) => call.endsWith(` ${ip}`))?.name}`
        : command;
    });
    return { ...effects, ...result, calls, steps };
  }

  /** As `cli`, for a run that must succeed. */
  public async succeed(line: string) {
    const run = await this.cli(line);
    if (run.code !== 0) throw new Error(`${line} ended with ${run.code}:\n${run.output}`);
    return run;
  }

  /** The error of a command, which must refuse before it changes anything. */
  public async refusal(line: string) {
    const { code, stderr, steps, cloud } = await this.cli(line);
    expect({ code, steps, cloud, stderr }).toMatchObject({ code: 2, steps: [], cloud: [] });
    return stderr;
  }

  public async nodes() {
    return (await this.sandbox.talos.status()).nodes;
  }

  public async node(name: string) {
    return (await this.nodes()).find((node) => node.name === name)!;
  }

  public async config(name: string) {
    return parseAllDocuments((await this.node(name)).config).map((document) => document.toJS());
  }

  /** What Kubernetes knows of each node, as "name status version". */
  public async nodeObjects(): Promise<string[]> {
    const { body } = await this.sandbox.talos.kube('k', 'GET', '/api/v1/nodes');
    return body.items.map(({ metadata, status }: any) =>
      `${metadata.name} ${status.conditions[0].status} ${status.nodeInfo.kubeletVersion}`);
  }

  public async etcd() {
    return (await this.sandbox.talos.status()).clusters[0];
  }

  /** The revisions that Helm keeps of the chart. */
  public async revisions() {
    const { body } = await this.sandbox.talos.kube('k', 'GET', '/api/v1/namespaces/default/secrets');
    return body.items.map(({ metadata: { labels } }: any) => `${labels.version} ${labels.status}`);
  }

  public async close() {
    await this.workspace.dispose();
    await this.sandbox.stop();
  }
}
