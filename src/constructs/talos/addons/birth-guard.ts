import { Lazy } from 'cdktf';
import { Construct } from 'constructs';
import { RawCondition } from '../../core/birth-hold';
import { BirthValue } from '../../core/birth-value';
import { literal } from '../../core/literal';
import { addressOf } from '../../core/raw-block';
import { TerraformData } from '../../core/terraform-data';

/** The add-ons that a cluster is born with or without, and why. The keys are in users' state. */
const FIXED_AT_BIRTH = {
  Cilium: 'Talos neither removes the old pod network nor moves running pods to the new one',
  CloudStackController: 'a node is handed to a cloud controller only when it first registers',
};

/** @param addOn the name of its method, less "add" */
export function hasAddOn(cluster: Construct, addOn: string): boolean {
  return cluster.node.tryFindChild(addOn) !== undefined;
}

/**
 * Fails the plan, before any node is touched, if one of those add-ons came or went since the first apply,
 * or if one of `settings` does not hold.
 * The conditions have a resource of their own: on the machine configuration they would put its read off until apply.
 */
export function guardBirth(cluster: Construct, settings: RawCondition[]): TerraformData {
  const has = (addOn: string): boolean => hasAddOn(cluster, addOn);
  const present = Lazy.stringValue({ produce: () => ['Talos', ...Object.keys(FIXED_AT_BIRTH).filter(has)].join(',') });
  const born = addressOf(new BirthValue(cluster, 'BirthAddOns', present));
  const guard = new TerraformData(cluster, 'AddOnGuard');
  guard.addOverride('lifecycle.precondition', Lazy.anyValue({
    produce: () => [...Object.entries(FIXED_AT_BIRTH).map(([addOn, reason]) => ({
      condition: `\${${has(addOn) ? '' : '!'}contains(split(",", ${born}.input), "${addOn}")}`,
      error_message: `${literal(cluster.node.path)}: add${addOn}() cannot be `
        + `${has(addOn) ? 'added to' : 'removed from'} a running cluster, because ${reason}. `
        + 'Undo the edit, or build a new cluster. If no node exists yet, or you are migrating the nodes by hand, '
        + `apply with -replace=${born}`,
    })), ...settings],
  }));
  return guard;
}
