import { Annotations } from 'cdktf';
import { Construct } from 'constructs';
import { Networkgroup } from '../../../providers/clevercloud/networkgroup';
import type { Nodejs, NodejsNetworkgroups } from '../../../providers/clevercloud/nodejs';
import { birthId } from '../../core/birth-path';
import { invalid, requirePlainText } from '../../core/errors';
import { hasToken } from '../../core/literal';
import { claimName, slug } from '../../core/names';
import { checkProps } from '../../core/props';
import { lifecycleOf } from '../lifecycle';
import { baseConfig, CleverResourceOptions, CleverService, requireInstance } from '../service';
import { optionalText, tagsOf } from '../values';

/** The settings of a `CleverNetworkGroup`. The provider can change none of them afterwards. */
export interface CleverNetworkGroupProps extends CleverResourceOptions {
  /**
   * What the network group is for.
   * @default - none
   */
  readonly description?: string;

  /**
   * The tags of the network group.
   * @default - none
   */
  readonly tags?: string[];
}

const LABEL = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/i;
const LABEL_CURE = 'use up to 63 letters, digits and inner hyphens';

/**
 * A private network between apps and add-ons. Joining one does not close a member's public address.
 *
 * @example
 * declare const api: CleverApp;
 * declare const database: CleverDatabase;
 * const group = new CleverNetworkGroup(stack, 'private');
 * group.addMember(api);
 * new TerraformOutput(stack, 'database_host', { value: group.addMember(database) });
 */
export class CleverNetworkGroup extends Construct {
  /** The generated `clevercloud_networkgroup` resource. */
  public readonly resource: Networkgroup;

  private readonly members = new Set<CleverService>();

  constructor(scope: Construct, id: string, props: CleverNetworkGroupProps = {}) {
    super(scope, id);
    const base = baseConfig(this, checkProps(this, props));
    if (!hasToken(base.name) && !LABEL.test(base.name)) {
      throw invalid(this, 'name', props.name ?? base.name, 'is not a DNS label', LABEL_CURE);
    }
    const settings = {
      name: base.name,
      description: optionalText(this, 'description', props.description),
      tags: tagsOf(this, props.tags),
    };
    const cure = 'give the group another construct id, which replaces it';
    const fixed = Object.entries(settings).map(([prop, wanted]) => ({ prop, wanted, cure }));
    this.resource = new Networkgroup(this, 'Resource', {
      ...base, ...settings, lifecycle: lifecycleOf(this, false, fixed),
    });
  }

  /**
   * Adds an app, a database, or an add-on that can join.
   * @param hostname the first label of its name in the group, by default its construct id
   * @returns the name at which the other members reach it
   */
  public addMember(member: CleverService, hostname?: string): string {
    const { node, resource } = requireInstance(this, 'member', member, CleverService);
    if (!('putNetworkgroups' in resource)) {
      throw invalid(this, 'member', node.path, 'is of a kind that cannot join', 'reach it at its public address');
    }
    if (this.members.has(member)) throw invalid(this, 'member', node.path, 'has joined already', 'add it once');
    const label = requirePlainText(this, 'hostname', hostname ?? slug(birthId(member))).toLowerCase();
    if (!LABEL.test(label)) throw invalid(this, 'hostname', label, 'is not a DNS label', LABEL_CURE);
    claimName(member, this, 'hostname', label, 'pass another to addMember');
    this.members.add(member);

    // Every binding that can join has these two members.
    const binding = resource as Nodejs;
    const earlier = (binding.networkgroupsInput ?? []) as NodejsNetworkgroups[];
    if (earlier.length === 1) {
      Annotations.of(member).addWarning('The provider skips a change to one network group while another membership '
        + 'is unchanged. To join or leave one later, change the hostname in the other groups in the same apply.');
    }
    const fqdn = `${label}.m.${this.resource.id}.cc-ng.cloud`;
    binding.putNetworkgroups([...earlier, { networkgroupId: this.resource.id, fqdn }]);
    return fqdn;
  }
}
