import { TerraformCondition, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { condition, localOf, refuseEdit } from '../core/conditions';
import { addressOf, RawBlock } from '../core/raw-block';
import { TerraformData } from '../core/terraform-data';

/** Returns an address for `replace_triggered_by`, which fires when the value changes. */
export function triggerOn(scope: Construct, id: string, value: unknown): string {
  const trigger = new TerraformData(scope, id);
  trigger.addOverride('input', `\${${localOf(scope, `${id}Value`, value)}}`);
  return addressOf(trigger);
}

/**
 * Records what the code said when a resource was made, replaced or adopted. The provider reads none of these settings
 * back, and an import leaves them empty, so the resource itself cannot tell that they were edited.
 */
export class BirthRecord extends TerraformData {
  private readonly wanted: string;
  private readonly conditions: TerraformCondition[] = [];

  constructor(private readonly owner: Construct, id: string, of: TerraformResource, settings: Record<string, unknown>) {
    super(owner, id);
    this.wanted = localOf(owner, `${id}Settings`, settings);
    this.lifecycle = { ignoreChanges: ['input'], postcondition: this.conditions };
    this.addOverride('input', `\${{ for key, value in ${this.wanted} : key => jsonencode(value) }}`);
    this.addOverride('triggers_replace', `\${${addressOf(of)}.id}`);
  }

  /** Fails the plan unless the expression, in which `self` is this record, holds. */
  public require(expression: string, message: string): void {
    this.conditions.push(condition(this.owner, expression, message));
  }

  /** Fails the plan of an edit to a setting. */
  public refuseEdit(key: string, cure: string, label = key): void {
    const [actual, wanted] = [`self.input.${key}`, `jsonencode(${this.wanted}.${key})`];
    this.conditions.push(refuseEdit(this.owner, { prop: label, actual, wanted, cure }));
  }

  /** Adds a warning to every plan for as long as one of the settings differs. */
  public warnOfEdits(keys: string[], advice: string): void {
    const assert = keys.map((key) => {
      const holds = `${addressOf(this)}.input.${key} == jsonencode(${this.wanted}.${key})`;
      const { condition: test, errorMessage } = condition(this.owner, holds, `${key} was edited, but ${advice}`);
      return { condition: test, error_message: errorMessage };
    });
    new RawBlock(this, 'Edits', (block) => ({ check: { [block.friendlyUniqueId]: { assert } } }));
  }
}
