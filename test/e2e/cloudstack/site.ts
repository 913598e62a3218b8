import { App, TerraformStack } from 'cdktf';
import { Sandbox, startSandbox } from '../../../sandbox';
import { canReach, reachableFrom } from '../../../sandbox/packets';
import { CloudStackConnection, MachineImage, MachineSize } from '../../../src';
import { newApp, synth } from '../../support/synth';
import { Engine, Plan, Workspace } from '../support/engine';

export const PLACE = { zone: 'zone-1', project: 'platform' };
export const UBUNTU = { image: MachineImage.lookup('Ubuntu 24.04 LTS'), size: MachineSize.offering('Medium Instance') };
export const PUBLIC_KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIG5vdCBhIHJlYWwga2V5 me@example.com';
// These are only ever looked up in the packet model.
export const ADMIN = '203.0.113.7';
export const STRANGER = '198.51.100.99';

/** Such as `update instance.web`, without the hash of the address. */
export function changesOf({ changes }: Plan): string[] {
  return changes.map(({ address, actions }) =>
    `${actions.join('+')} ${address.replace(/^cloudstack_|_[0-9A-F]{8}(?=\[|$)/g, '')}`).sort();
}

/** The stack `t` on a cloud of its own. */
export class Site {
  /** Runs `body`, then destroys whatever is left and expects an empty cloud. */
  public static async run(engine: Engine, body: (site: Site) => Promise<unknown>) {
    const sandbox = await startSandbox({ talos: false, minio: false });
    const workspace = new Workspace(engine, sandbox.env);
    try {
      await body(new Site(sandbox, workspace));
      await workspace.destroy('-refresh=false');
      expect(sandbox.cloud.leftovers()).toEqual([]);
    } finally {
      await workspace.dispose();
      await sandbox.stop();
    }
  }

  private constructor(private readonly sandbox: Sandbox, public readonly workspace: Workspace) {}

  public get cloud() {
    return this.sandbox.cloud;
  }

  public get state() {
    return this.cloud.state;
  }

  public loadApp(build: (app: App) => TerraformStack) {
    return this.workspace.load(synth(build(newApp())).dir);
  }

  public load(build: (stack: TerraformStack) => unknown) {
    return this.loadApp((app) => {
      const stack = new TerraformStack(app, 't');
      new CloudStackConnection(stack, 'cloud');
      build(stack);
      return stack;
    });
  }

  /** Applies what is loaded, expects the next plan to be empty, and returns what the apply did. */
  public async settle(): Promise<string[]> {
    const { stdout } = await this.workspace.apply('-json', '-parallelism=30');
    const changes = stdout.trim().split('\n').map((line) => JSON.parse(line))
      .filter(({ type, change }) => type === 'planned_change' && change.action !== 'read')
      .map(({ change }) => ({ address: change.resource.addr, actions: [change.action] }));
    const again = await this.workspace.run(['plan', '-detailed-exitcode']);
    expect(again.code === 0 ? 'settled' : again.output).toBe('settled');
    return changesOf({ changes } as Plan);
  }

  public async converge(build: (stack: TerraformStack) => unknown) {
    await this.load(build);
    return this.settle();
  }

  /** The errors of a plan that must fail, each on one line. */
  public async refusal(build: (stack: TerraformStack) => unknown) {
    await this.load(build);
    const { code, output } = await this.workspace.run(['plan']);
    expect(code).toBe(1);
    return output.replace(/\s+/g, ' ');
  }

  /** A row of the cloud's state by name. */
  public named<T extends { name: string }>(rows: T[], name: string): T {
    const found = rows.filter((row) => row.name === name);
    expect(found).toHaveLength(1);
    return found[0];
  }

  public vm(name: string) {
    return this.named(this.state.vms, name);
  }

  /** All that an outside address can reach, as `<output or machine name> <protocol>/<ports>`. */
  public async exposedTo(from: string): Promise<string[]> {
    const names = new Map([
      ...this.state.vms.map(({ ip, name }) => [ip, name] as const),
      ...Object.entries(await this.workspace.outputs()).map(([name, ip]) => [ip, name] as const),
    ]);
    return reachableFrom(this.state, from).map(({ address, protocol, fromPort, toPort }) =>
      `${names.get(address) ?? address} ${protocol}/${fromPort}${toPort === fromPort ? '' : `-${toPort}`}`).sort();
  }

  /** The TCP ports, out of `ports`, that a machine can open to another machine or to an address. */
  public openPorts(from: string, to: string, ports: number[]): number[] {
    const target = /^\d/.test(to) ? to : this.vm(to).ip;
    return ports.filter((port) => canReach(this.state, { from: this.vm(from).ip, to: target, protocol: 'tcp', port }));
  }
}
