import { Lazy } from 'cdktf';
import { Construct } from 'constructs';
import { RawCondition } from '../../core/birth-hold';
import { BirthValue } from '../../core/birth-value';
import { literal } from '../../core/literal';
import { addressOf } from '../../core/raw-block';
import { TerraformData } from '../../core/terraform-data';

/** Why two of our add-ons must be there from the start. Kept here, the reason can be given after the add-on is gone. */
export const BUILT_IN_REASONS = {
  Cilium: 'Talos neither removes the old pod network nor moves running pods to the new one',
  CloudStackController: 'a node is handed to a cloud controller only when it first registers',
};

/**
 * Fails the plan, before any node is touched, if something that is fixed at a cluster's birth has changed.
 * The conditions have a resource of their own: on the machine configuration they would put its read off until apply.
 */
export class BirthGuard {
  public readonly resource: TerraformData;

  /** The reasons by add-on id. The state holds these ids, sorted and joined by commas, after the word "Talos". */
  private readonly addOns = new Map<string, string>();
  private readonly record: string;

  constructor(private readonly cluster: Construct, private readonly conditions: RawCondition[]) {
    const present = Lazy.stringValue({ produce: () => ['Talos', ...[...this.addOns.keys()].sort()].join(',') });
    this.record = addressOf(new BirthValue(cluster, 'BirthAddOns', present));
    this.resource = new TerraformData(cluster, 'AddOnGuard');
    this.resource.addOverride('lifecycle.precondition', Lazy.anyValue({
      produce: () => [...this.addOnConditions(), ...this.conditions],
    }));
  }

  /** Refuses to add this add-on to a running cluster, or to remove it from one. */
  public requireAddOn(id: string, reason: string): void {
    this.addOns.set(id, reason);
  }

  public addCondition(condition: RawCondition): void {
    this.conditions.push(condition);
  }

  private addOnConditions(): RawCondition[] {
    const atBirth = `split(",", ${this.record}.input)`;
    const refusal = (problem: string): string => `${literal(this.cluster.node.path)}: ${problem}. `
      + 'Undo the edit, or build a new cluster. If no node exists yet, or you are migrating the nodes by hand, '
      + `apply with -replace=${this.record}`;

    const reasons = new Map([...Object.entries(BUILT_IN_REASONS), ...[...this.addOns].sort()]);
    const known = [...reasons].map(([id, reason]) => {
      const call = id in BUILT_IN_REASONS ? `add${id}()` : `the add-on ${id}`;
      const [not, edit] = this.addOns.has(id) ? ['', 'added to'] : ['!', 'removed from'];
      return {
        condition: `\${${not}contains(${atBirth}, "${id}")}`,
        error_message: refusal(`${call} cannot be ${edit} a running cluster, because ${literal(reason)}`),
      };
    });
    // Of a user's add-on that has left the code, only the state still knows.
    const removed = `setsubtract(${atBirth}, ${JSON.stringify(['Talos', ...reasons.keys()])})`;
    return [...known, {
      condition: `\${length(${removed}) == 0}`,
      error_message: refusal(`the add-on \${join(", ", ${removed})} cannot be removed from a running cluster, `
        + 'because the cluster was born with it and depends on it'),
    }];
  }
}
