import type { TerraformResource } from 'cdktf';
import { Environment, Settings } from '../../../examples/talos-cluster/environment';
import { Sandbox, startSandbox } from '../../../sandbox';
import type { TalosCall } from '../../../sandbox/talos';
import { newApp, synth } from '../../support/synth';
import { Engine, Workspace } from '../support/engine';

export type Extra = (environment: Environment) => unknown;

export const addressOf = (resource: TerraformResource) =>
  `${resource.terraformResourceType}.${resource.friendlyUniqueId}`;

/** What happened in the cloud and on the nodes during one step. */
export interface Effects {
  /** Every CloudStack call that changes something, as "command name". */
  cloud: string[];
  talos: TalosCall[];
  /** The nodes of each Talos call or event of this kind, in order. Dry runs are left out. */
  nodes(method: string): string[];
  output: string;
}

/** Runs `step`, and reports the calls that it caused. */
export async function effectsOf(sandbox: Sandbox, step: () => Promise<{ output: string }>): Promise<Effects> {
  await sandbox.talos.status();
  const [cloudBefore, talosBefore] = [sandbox.cloud.calls.length, sandbox.talos.calls.length];
  const { output } = await step();
  await sandbox.talos.status();
  const talos = sandbox.talos.calls.slice(talosBefore);
  return {
    output,
    talos,
    cloud: sandbox.cloud.calls.slice(cloudBefore)
      .filter(({ command }) => !/^(list|query)/.test(command))
      .map(({ command, params, names }) => [command, params.name ?? names?.[params.id]].filter(Boolean).join(' ')),
    nodes: (method) => talos.filter((call) => call.method === method && !call.detail.dryRun && !call.error)
      .map((call) => call.node),
  };
}

/** One environment of the example, deployed into a sandbox. */
export class Deployment {
  public readonly workspace: Workspace;
  public environment!: Environment;
  public dir!: string;
  private extra: Extra = () => undefined;

  constructor(public readonly sandbox: Sandbox, engine: Engine, public readonly id: string, public settings: Settings) {
    this.workspace = new Workspace(engine, sandbox.env);
    const { STATE_ENDPOINT: stateEndpoint, ADMIN_CIDRS } = sandbox.env;
    // The add-ons come from chart repositories, which no test may dial. A test that wants them passes them to `edit`.
    this.settings = { ...settings, addOns: undefined, stateEndpoint, adminCidrs: [ADMIN_CIDRS] };
  }

  public get clusterName() {
    return `${this.id}-k8s`;
  }

  /** Edits the program. Both the settings and the extra code stay until they are next given. */
  public async edit(changes: Partial<Settings> = {}, extra = this.extra) {
    this.settings = { ...this.settings, ...changes };
    this.extra = extra;
    this.environment = new Environment(newApp(), this.id, this.settings);
    extra(this.environment);
    this.dir = synth(this.environment).dir;
    await this.workspace.load(this.dir);
  }

  /** One apply, which must leave nothing to plan. */
  public async converge(...args: string[]): Promise<Effects> {
    const effects = await effectsOf(this.sandbox, () => this.workspace.apply(...args));
    const plan = await this.workspace.plan();
    expect(plan.changes).toEqual([]);
    expect(plan.empty).toBe(true);
    return effects;
  }

  public async change(changes: Partial<Settings> = {}, extra?: Extra): Promise<Effects> {
    await this.edit(changes, extra);
    return this.converge();
  }

  public async etcd() {
    return (await this.sandbox.talos.status()).clusters.filter(({ name }) => name === this.clusterName).at(-1)!;
  }

  public async configMap(namespace: string, name: string) {
    const path = `/api/v1/namespaces/${namespace}/configmaps/${name}`;
    return (await this.sandbox.talos.kube(this.clusterName, 'GET', path)).body.data;
  }
}

export type Deploy = (engine: Engine, id: string, settings: Settings) => Deployment;

/** A sandbox and its deployments, all of which `stop` clears away. */
export async function openSandbox() {
  const sandbox = await startSandbox();
  const deployments: Deployment[] = [];
  const deploy: Deploy = (...args) => deployments[deployments.push(new Deployment(sandbox, ...args)) - 1];
  const stop = async () => {
    await Promise.all(deployments.map(({ workspace }) => workspace.dispose()));
    await sandbox.stop();
  };
  return { sandbox, deploy, stop };
}

export async function inSandbox(body: (sandbox: Sandbox, deploy: Deploy) => Promise<void>) {
  const { sandbox, deploy, stop } = await openSandbox();
  try {
    await body(sandbox, deploy);
  } finally {
    await stop();
  }
}
