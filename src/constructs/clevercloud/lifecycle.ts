import { TerraformResourceLifecycle } from 'cdktf';
import { Construct } from 'constructs';
import { localOf, refuseEdit } from '../core/conditions';
import { invalid, requirePlainText } from '../core/errors';

/** An attribute whose edit provider 3.1.0 plans in place, and then fails to apply. */
export interface Fixed {
  readonly prop: string;
  /** The name of the attribute, where it differs from the prop's. */
  readonly attribute?: string;
  /** The value that the code asks for, escaped already. If it is absent, whatever the resource has will do. */
  readonly wanted?: string | string[];
  readonly cure: string;
}

/** Ignores changes to `ignored` and to `fixed`, but fails the plan of an edit to the latter, so that none is lost. */
export function lifecycleOf(
  scope: Construct, protect: boolean, fixed: Fixed[] = [], ignored: string[] = [],
): TerraformResourceLifecycle | undefined {
  const ignoreChanges = [...fixed.map(({ prop, attribute = prop }) => attribute), ...ignored];
  if (!protect && ignoreChanges.length === 0) return undefined;
  const held = fixed.filter(({ wanted }) => wanted !== undefined);
  const values = Object.fromEntries(held.map(({ prop, wanted }) => [prop, wanted]));
  const local = held.length > 0 ? localOf(scope, 'Fixed', values) : undefined;
  return {
    preventDestroy: protect || undefined,
    ignoreChanges: ignoreChanges.length > 0 ? ignoreChanges : undefined,
    postcondition: local === undefined
      ? undefined
      : held.map(({ prop, attribute = prop, wanted, cure }) => {
          // The API may spell a plan or a region in another case. An attribute that it reads as null differs too.
          const convert = Array.isArray(wanted) ? 'toset' : 'lower';
          return refuseEdit(scope, {
            prop,
            actual: `try(${convert}(self.${attribute}), null)`,
            wanted: `${convert}(${local}.${prop})`,
            shown: `jsonencode(self.${attribute})`,
            cure,
          });
        }),
  };
}

/** Refuses anything but a Clever Cloud id that starts with `prefix` and an underscore. */
export function requireId(scope: Construct, prop: string, value: string, prefix: string): string {
  const id = requirePlainText(scope, prop, value);
  if (new RegExp(`^${prefix}_([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9A-Z]{26})$`).test(id)) return id;
  if (id.startsWith('addon_') && prefix !== 'app' && prefix !== 'addon') {
    const cure = `use its real id, which starts with ${prefix}_ and which "clever addon" lists`;
    throw invalid(scope, prop, value, 'is an add-on id, which the provider refuses here', cure);
  }
  throw invalid(scope, prop, value, 'is not the right kind of id', `copy the whole id that starts with ${prefix}_`);
}
