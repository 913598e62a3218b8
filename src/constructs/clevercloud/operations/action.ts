import { TerraformResource, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { oneOf } from '../../core/choices';
import { invalid } from '../../core/errors';
import { claimName } from '../../core/names';
import { RawBlock } from '../../core/raw-block';
import { CleverService } from '../service';

/** A moment in a resource's life. */
export enum CleverActionEvent {
  /** The action runs before the resource is created. */
  BEFORE_CREATE = 'before_create',
  /** The action runs after the resource is created. */
  AFTER_CREATE = 'after_create',
  /** The action runs before the resource is changed in place. */
  BEFORE_UPDATE = 'before_update',
  /** The action runs after the resource is changed in place. */
  AFTER_UPDATE = 'after_update',
}

const FIRST_WITH_ACTIONS = '>= 1.14.0';

interface Overrides {
  readonly rawOverrides: {
    readonly terraform?: { readonly required_version?: string };
    readonly lifecycle?: { readonly action_trigger?: object[] };
  };
}

const overridesOf = (holder: object): Overrides['rawOverrides'] => (holder as Overrides).rawOverrides;

/** A stack's override wins over every element's block, such as a backend's. The app's own constraint is kept. */
function requireActions(stack: TerraformStack): void {
  const own = overridesOf(stack).terraform?.required_version;
  if (own?.includes(FIRST_WITH_ACTIONS)) return;
  stack.addOverride('terraform.required_version', own ? `${own}, ${FIRST_WITH_ACTIONS}` : FIRST_WITH_ACTIONS);
}

/**
 * An operation that Terraform runs when asked to, or at a moment in a resource's life.
 *
 * A stack that holds one needs Terraform 1.14. OpenTofu has no actions.
 *
 * @example
 * declare const action: CleverAction;
 * declare const database: CleverDatabase;
 * action.triggerOn(database.resource, CleverActionEvent.AFTER_UPDATE);
 */
export abstract class CleverAction extends Construct {
  /** The address to give to `terraform apply -invoke=`, to run the action by hand. */
  public abstract readonly address: string;

  private target?: TerraformResource;

  /**
   * Runs the action at these moments of a resource in the same stack, such as the `resource` of an app or a database.
   */
  public triggerOn(resource: TerraformResource, ...events: CleverActionEvent[]): void {
    const shown = Construct.isConstruct(resource) ? resource.node.path : resource;
    if (!TerraformResource.isTerraformResource(resource)) {
      throw invalid(this, 'resource', shown, 'is not a Terraform resource', 'pass the construct\'s resource property');
    }
    if (TerraformStack.of(resource) !== TerraformStack.of(this)) {
      throw invalid(this, 'resource', shown, 'is in another stack', 'put the action in that stack');
    }
    if (events.length === 0) throw invalid(this, 'events', events, 'is empty', 'name at least one CleverActionEvent');
    events.forEach((event) => oneOf(this, 'events', event, CleverActionEvent));
    const early = events.find((event) => event.startsWith('before_'));
    if (early && resource === this.target) {
      const cure = 'use an AFTER event, or trigger it from another resource';
      throw invalid(this, 'events', early, 'comes before the resource that the action needs', cure);
    }
    const earlier = overridesOf(resource).lifecycle?.action_trigger ?? [];
    const trigger = { events: [...new Set(events)], actions: [this.address] };
    resource.addOverride('lifecycle.action_trigger', [...earlier, trigger]);
  }

  /**
   * Writes the block, for which cdktf 0.21 has no class, and returns its address.
   * @internal
   */
  protected _declare(kind: string, target: CleverService, config: object): string {
    const stack = TerraformStack.of(this);
    const type = `clevercloud_${kind}`;
    this.target = target.resource;
    // The id "Default" keeps a hash out of the name, which people have to type.
    const { friendlyUniqueId } = new RawBlock(this, 'Default', (block) => {
      // This runs at synth, so as to see a constraint that the app sets after making this action.
      requireActions(stack);
      const body = { provider: target.resource.provider?.fqn, config };
      return { action: { [type]: { [block.friendlyUniqueId]: body } } };
    });
    const address = `action.${type}.${friendlyUniqueId}`;
    claimName(this, stack, 'address', address, 'give one of them another id');
    return address;
  }
}
