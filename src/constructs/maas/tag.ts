import { TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { MaasProvider } from '../../providers/maas/provider';
import { Tag } from '../../providers/maas/tag';
import { defaultName } from '../core/names';
import { checkProps } from '../core/props';
import { optionalList } from '../core/shapes';
import { metaArgumentsOf, optionalText, systemIdOf, tagNameOf } from './checks';
import { MaasOptions } from './options';
import { triggerOn } from './records';

/** The settings of a `MaasTag`. */
export interface MaasTagProps extends MaasOptions {
  /**
   * The name of the tag, in letters, digits, hyphens and underscores. A tag of this name that exists is taken over, and
   * deleted with this one.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The system ids of the machines that carry the tag. It is taken off any others. Emptying the list takes it off all.
   * @default - none are tagged
   */
  readonly systemIds?: string[];

  /**
   * What the tag is for.
   * @default "Managed by Terraform"
   */
  readonly description?: string;
}

const tagsOfApp = new WeakMap<IConstruct, MaasTag[]>();

/**
 * A tag and the whole list of its machines. A name has one owner in an app, since two would untag each other's.
 *
 * @example
 * declare const machine: MaasMachine;
 * const gpu = new MaasTag(stack, 'gpu', { name: 'gpu', systemIds: [machine.systemId] });
 * new MaasServer(stack, 'training', { tags: [gpu.tagName] });
 */
export class MaasTag extends Construct {
  /** The name of the tag. Whatever uses this waits until the machines are tagged. */
  public readonly tagName: string;

  /** The generated `maas_tag` resource. */
  public readonly resource: Tag;

  private readonly name: string;

  constructor(scope: Construct, id: string, props: MaasTagProps = {}) {
    super(scope, id);
    const meta = metaArgumentsOf(this, checkProps(this, props));
    this.name = tagNameOf(this, 'name', props.name ?? defaultName(this));
    const machines = optionalList(this, 'systemIds', props.systemIds)
      .map((systemId, index) => systemIdOf(this, `systemIds[${index}]`, systemId));
    this.resource = new Tag(this, 'Resource', {
      ...meta,
      name: this.name,
      // The provider cannot clear a comment, so there always is one.
      comment: optionalText(this, 'description', props.description) ?? 'Managed by Terraform',
      machines: machines.length > 0 ? machines : undefined,
      // Given an empty list, the provider untags nothing.
      lifecycle: { replaceTriggeredBy: [triggerOn(this, 'InUse', [machines.length > 0])] },
    });
    this.tagName = this.resource.name;

    const earlier = tagsOfApp.get(this.node.root) ?? [];
    tagsOfApp.set(this.node.root, [...earlier, this]);
    this.node.addValidation({
      validate: () => earlier.filter((other) => other.name === this.name && other.server() === this.server()).map(
        (other) => `name is already used by ${other.node.path}, got "${this.name}"; list its machines in one MaasTag`,
      ),
    });
  }

  /** Providers that take their URL from the environment count as one server. */
  private server(): string | undefined {
    const provider = TerraformStack.of(this).allProviders()
      .find((each) => each.terraformResourceType === 'maas' && each.alias === this.resource.provider?.alias);
    return (provider as MaasProvider | undefined)?.apiUrl;
  }
}
