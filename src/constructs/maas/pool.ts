import { Construct } from 'constructs';
import { ResourcePool } from '../../providers/maas/resource-pool';
import { invalid } from '../core/errors';
import { defaultName } from '../core/names';
import { checkProps } from '../core/props';
import { claim, metaOf, optionalText, shaped } from './checks';
import { MaasOptions } from './options';

/** Settings of a `MaasPool`. */
export interface MaasPoolProps extends MaasOptions {
  /**
   * Letters, digits, spaces, hyphens and underscores. It changes in place.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * What it is for.
   * @default "Managed by Terraform"
   */
  readonly description?: string;
}

/** A resource pool, by which MAAS groups machines and grants access to them. */
export class MaasPool extends Construct {
  /** Its name, for the `pool` of a machine. */
  public readonly poolName: string;

  /** The pool. */
  public readonly resource: ResourcePool;

  constructor(scope: Construct, id: string, props: MaasPoolProps = {}) {
    super(scope, id);
    const meta = metaOf(this, checkProps(this, props));
    const cure = 'use letters, digits and hyphens';
    const name = shaped(this, 'name', props.name ?? defaultName(this), /^\w[ \w-]*$/, cure);
    if (name === 'default') {
      throw invalid(this, 'name', name, 'exists on every server', 'write pool: \'default\' where it is used');
    }
    claim(this, props, 'pool', name, 'give each pool a name of its own');
    // The provider cannot clear a description, so there always is one.
    const description = optionalText(this, 'description', props.description) ?? 'Managed by Terraform';
    this.resource = new ResourcePool(this, 'Resource', { ...meta, name, description });
    this.poolName = this.resource.name;
  }
}
