import { Sandbox, startSandbox } from '../../../sandbox';
import { canReach } from '../../../sandbox/packets';
import { AclRuleSet, Checks, CloudStackConnection, Port, SecureVpc, Tier } from '../../../src';
import { synthStack } from '../../support/synth';
import { Engine, Workspace } from '../support/engine';
import { recover } from '../support/recovery';
import { addRules, expected, flowsOf, RuleText } from './acl-text';

export type Extra = (vpc: SecureVpc, web: Tier, db: Tier) => unknown;

const FLOWS = flowsOf('10.0.2.10');

/** A VPC in a project, with an open `web` tier and a `db` tier whose rules the test edits. */
export class AclWorld {
  public static async run(engine: Engine, body: (world: AclWorld) => Promise<void>) {
    const sandbox = await startSandbox({ talos: false, minio: false });
    const workspace = new Workspace(engine, sandbox.env);
    try {
      await body(new AclWorld(sandbox, workspace));
    } finally {
      await workspace.dispose();
      await sandbox.stop();
    }
  }

  /** Address of the db tier's list. */
  private aclAddress = '';
  private rules?: RuleText[];

  private constructor(public readonly sandbox: Sandbox, public readonly workspace: Workspace) {}

  public synth(rules: RuleText[], extra?: Extra) {
    return synthStack((stack) => {
      new CloudStackConnection(stack, 'cloud');
      const vpc = new SecureVpc(stack, 'vpc', { zone: 'zone-1', project: 'platform', cidr: '10.0.0.0/16' });
      const web = vpc.addTier('web', { cidr: '10.0.1.0/24' });
      web.allowFrom(vpc, Port.allTraffic());
      const acl = new AclRuleSet(stack, 'db-acl', { vpc, allowAllOutbound: false });
      Checks.of(acl).acknowledge('admin-port-open', 'the rules are random');
      this.aclAddress = `cloudstack_network_acl.${acl.resource.friendlyUniqueId}`;
      addRules(acl, rules);
      const db = vpc.addTier('db', { cidr: '10.0.2.0/24', acl });
      extra?.(vpc, web, db);
    }).dir;
  }

  /** The flows that the cloud now decides differently from `rules`. */
  public wrongFlows(rules: RuleText[], flows = FLOWS) {
    return flows.filter((flow) => canReach(this.sandbox.cloud.state, flow) !== expected(rules, flow));
  }

  /**
   * Makes the edit in one step, by default an apply. After every API call, each flow that the old and new rules agree
   * on must be decided that way. At the end every flow must be right, and the plan empty. Returns the changing calls.
   */
  public async converge(rules: RuleText[], extra?: Extra, step: () => Promise<unknown> = () => this.workspace.apply()) {
    const before = this.rules;
    const steady = before ? FLOWS.filter((flow) => expected(before, flow) === expected(rules, flow)) : [];
    const commands: string[] = [];
    const upsets: unknown[] = [];
    await this.workspace.load(this.synth(rules, extra));
    const stopWatching = this.sandbox.cloud.onCall(({ command }) => {
      if (!command.startsWith('list')) commands.push(command);
      upsets.push(...this.wrongFlows(rules, steady).map((flow) => ({ after: command, flow })));
    });
    await step().finally(stopWatching);
    this.rules = rules;

    expect(upsets).toEqual([]);
    expect(this.wrongFlows(rules)).toEqual([]);
    expect((await this.workspace.plan()).changes).toEqual([]);
    return commands;
  }

  /** As `converge`, by the manual's command for an incomplete list. */
  public rebuild(rules: RuleText[]) {
    const step = () => recover(this.workspace, 'An ACL is incomplete', { ACL: this.aclAddress });
    return this.converge(rules, undefined, step);
  }

  /** Tells the world that the cloud no longer follows the last rules. */
  public tampered() {
    this.rules = undefined;
  }
}
