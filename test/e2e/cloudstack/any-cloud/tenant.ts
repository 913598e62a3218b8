import type { CloudState } from '../../../../sandbox/cloudstack';
import { MachineImage, MachineSize } from '../../../../src';
import { Client, Params } from '../../../cloud/client';
import { leftovers, listNamed, Scope, sweep } from '../../../cloud/sweep';
import { CREDENTIALS, findTarget, Target } from '../../../cloud/target';
import { Engine, Workspace } from '../../support/engine';
import { Deployment } from '../deployment';
import { observe } from './observe';

export type Scenario = (tenant: Tenant) => Promise<void>;

export interface TenantOptions {
  engine: Engine;
  /** Names the cloud, as for `npm run test:cloud`. */
  env: NodeJS.ProcessEnv;
  /** The start of every name. */
  stackId: string;
  inAccount?: boolean;
  /** Gets each reading of the cloud. */
  onObserved?(state: CloudState): void;
}

/** A stack on a cloud that others use too, and that is seen only through its API. */
export class Tenant extends Deployment {
  /** Runs a scenario, destroys its stack, and expects the cloud to list nothing of it. */
  public static async run(options: TenantOptions, scenario: Scenario) {
    const { engine, env, stackId } = options;
    const client = Client.from(env);
    const target = await findTarget(client, env);
    const workspace = new Workspace(engine, Object.fromEntries(CREDENTIALS.map((name) => [name, env[name]!])));
    const tenant = new Tenant(workspace, client, target, options);
    try {
      await scenario(tenant);
      await workspace.destroy();
      expect(await tenant.remains()).toEqual([]);
    } catch (error) {
      // The next scenario needs the quota. What stays is tried again, and reported, at the end of the run.
      await sweep(client, [tenant.scope], stackId, { patience: 5, pauseMs: 1000 });
      throw error;
    } finally {
      await workspace.dispose();
    }
  }

  /** As of the last apply, or the last call of `observe`. */
  public state!: CloudState;
  public readonly scope: Scope;
  /** The ids by which to find addresses and root disks, which do not bear the stack's name. */
  private readonly made = new Set<string>();

  private constructor(
    workspace: Workspace,
    public readonly api: Client,
    public readonly target: Target,
    private readonly options: TenantOptions,
  ) {
    super(workspace, options.stackId);
    this.scope = options.inAccount ? {} : { projectid: target.project.id };
  }

  public get place() {
    return { zone: this.target.zone.name, project: this.options.inAccount ? undefined : this.target.project.name };
  }

  public get isolatedProps() {
    return { ...this.place, networkOffering: this.target.networkOffering.name };
  }

  public get vpcProps() {
    return { ...this.place, vpcOffering: this.target.vpcOffering.name, tierOffering: this.target.tierOffering.name };
  }

  public get machineProps() {
    const { template, offering } = this.target;
    return { image: MachineImage.lookup(template.name), size: MachineSize.offering(offering.name) };
  }

  /** Every name must come from here or be a default, or else the clean-up would not know it. */
  public name(short: string) {
    return `${this.stackId}-${short}`;
  }

  /** Makes something through the API, as a person would. */
  public create(command: string, short: string, params: Params) {
    return this.api.call(command, { ...this.scope, zoneid: this.target.zone.id, name: this.name(short), ...params });
  }

  /** The API's own records of this stack's things of a kind. */
  public records(plural: string) {
    return listNamed(this.api, plural, this.scope, this.stackId);
  }

  public async record(plural: string, short: string) {
    return this.named(await this.records(plural), this.name(short));
  }

  public async userDataOf(machine: string): Promise<Buffer> {
    const virtualmachineid = this.vm(machine).id;
    const { userdata = '' } = await this.api.call('getVirtualMachineUserData', { virtualmachineid });
    return Buffer.from(userdata, 'base64');
  }

  public async observe() {
    this.state = await observe(this.api, this.scope, this.stackId);
    const volumes = (await this.api.list('Volumes', this.scope))
      .filter(({ virtualmachineid }) => this.state.vms.some(({ id }) => id === virtualmachineid));
    for (const { id } of [...this.state.vpcs, ...this.state.networks, ...volumes]) this.made.add(id);
    this.options.onObserved?.(this.state);
  }

  public override async settle() {
    const changes = await super.settle();
    await this.observe();
    return changes;
  }

  /** What the cloud still lists of this stack. */
  public async remains(): Promise<string[]> {
    const unnamed = await Promise.all(['PublicIpAddresses', 'Volumes'].map((each) => this.api.list(each, this.scope)));
    return [
      ...(await leftovers(this.api, [this.scope], this.stackId)).map(({ title }) => title),
      // An address keeps its id when it goes to someone else, so it is known by its network.
      ...unnamed.flat().filter((row) => this.made.has(row.vpcid ?? row.associatednetworkid ?? row.id))
        .map(({ name, ipaddress }) => name ?? ipaddress),
    ];
  }
}
