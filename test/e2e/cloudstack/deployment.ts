import { App, TerraformStack } from 'cdktf';
import type { CloudState } from '../../../sandbox/cloudstack';
import { canReach, reachableFrom } from '../../../sandbox/packets';
import { CloudStackConnection } from '../../../src';
import { newApp, synth } from '../../support/synth';
import { Plan, Workspace } from '../support/engine';

// These are only ever looked up in the packet model.
export const ADMIN = '203.0.113.7';
export const STRANGER = '198.51.100.99';
/** What a VPC's router shows to everyone once it has a balancer. */
export const STATISTICS = 'router tcp/8081';

/** Such as `update instance.web`, without the hash of the address. */
export function changesOf({ changes }: Plan): string[] {
  return changes.map(({ address, actions }) =>
    `${actions.join('+')} ${address.replace(/^cloudstack_|_[0-9A-F]{8}(?=\[|$)/g, '')}`).sort();
}

/** One stack on some cloud: the steps of a test, and questions about what they made. */
export abstract class Deployment {
  public abstract readonly state: CloudState;

  protected constructor(public readonly workspace: Workspace, protected readonly stackId: string) {}

  public loadApp(build: (app: App) => TerraformStack) {
    return this.workspace.load(synth(build(newApp())).dir);
  }

  public load(build: (stack: TerraformStack) => unknown) {
    return this.loadApp((app) => {
      const stack = new TerraformStack(app, this.stackId);
      new CloudStackConnection(stack, 'cloud');
      build(stack);
      return stack;
    });
  }

  /** Applies what is loaded, expects the next plan to be empty, and returns what the apply did. */
  public async settle(): Promise<string[]> {
    const { code, stdout, stderr } = await this.workspace.run(['apply', '-auto-approve', '-json', '-parallelism=30']);
    const events = stdout.split('\n').filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
    if (code !== 0) {
      const errors = events.flatMap(({ diagnostic }) => diagnostic ?? [])
        .map(({ address, summary, detail }) => [address, summary, detail].filter(Boolean).join(': '));
      throw new Error([`The apply failed with exit code ${code}:`, ...errors, stderr].join('\n'));
    }
    const changes = events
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
      ...this.state.addresses.filter(({ sourceNat }) => sourceNat).map(({ ip }) => [ip, 'router'] as const),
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
