import { App, TerraformStack } from 'cdktf';
import { describeCall, MaasOptions, MaasStandIn, startMaas } from '../../../sandbox/maas';
import { MaasConnection } from '../../../src';
import { newApp, synth } from '../../support/synth';
import { Engine, Workspace } from '../support/engine';

export const SECRET = 'pa$${s}"word';

/** An engine's workspace with a MAAS server of its own. */
export class Lab {
  private seen = 0;

  constructor(public readonly maas: MaasStandIn, public readonly tf: Workspace) {}

  public loadApp(build: (app: App) => TerraformStack) {
    return this.tf.load(synth(build(newApp())).dir);
  }

  public load(build: (stack: TerraformStack) => unknown) {
    return this.loadApp((app) => {
      const stack = new TerraformStack(app, 'lab');
      new MaasConnection(stack, 'maas');
      build(stack);
      return stack;
    });
  }

  public machine(hostname: string) {
    return this.maas.region.machines.find((each) => each.hostname === hostname)!;
  }

  /** The calls other than reads since the last look. */
  public writes() {
    const calls = this.maas.calls.slice(this.seen).filter(({ method }) => method !== 'GET');
    this.seen = this.maas.calls.length;
    return calls;
  }

  public writeLines() {
    return this.writes().map(describeCall);
  }

  /** What the plan would do in MAAS, as lines such as `delete,create maas_instance.vm`. */
  public async planned() {
    const { changes } = await this.tf.plan();
    return changes.filter(({ address }) => address.startsWith('maas_'))
      .map(({ address, actions }) => `${actions} ${address.replace(/_[0-9A-F]{8}$/, '')}`).sort();
  }

  /** The output of a plan on one line, and its exit code: 0 for empty, 1 for failed and 2 for changes. */
  public async verdict(...args: string[]) {
    const { code, output } = await this.tf.run(['plan', '-detailed-exitcode', ...args]);
    return { code, text: output.replace(/\s+/g, ' ') };
  }

  public async expectSettled() {
    expect(await this.verdict()).toEqual({ code: 0, text: expect.not.stringContaining('Warning') });
  }

  public async expectRefused(...messages: string[]) {
    const { code, text } = await this.verdict();
    for (const message of messages) expect(text).toContain(message);
    expect(code).toBe(1);
  }
}

export async function inLab(engine: Engine, run: (lab: Lab) => Promise<void>, options?: MaasOptions) {
  const maas = await startMaas(options);
  const tf = new Workspace(engine, {
    MAAS_API_URL: maas.url, MAAS_API_KEY: maas.apiKey, TF_VAR_ssh_public_key: 'ssh-ed25519 AAAA', TF_VAR_secret: SECRET,
  });
  try {
    await run(new Lab(maas, tf));
  } finally {
    await tf.dispose();
    await maas.stop();
  }
}
