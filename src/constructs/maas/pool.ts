import { Construct } from 'constructs';
import { ResourcePool } from '../../providers/maas/resource-pool';
import { invalid } from '../core/errors';
import { defaultName } from '../core/names';
import { checkProps } from '../core/props';
import { claim, metaArgumentsOf, optionalText, requirePattern } from './checks';
import { MaasOptions } from './options';

/** The settings of a `MaasPool`. */
export interface MaasPoolProps extends MaasOptions {
  /**
   * The name of the pool, in letters, digits, spaces, hyphens and underscores. It changes in place.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * What the pool is for.
   * @default "Managed by Terraform"
   */
  readonly description?: string;
}

/**
 * A resource pool, by which MAAS groups machines and grants access to them.
 *
 * @example
 * const pool = new MaasPool(stack, 'lab', { description: 'Machines for experiments' });
 * new MaasVirtualMachine(stack, 'vm', { vmHost: 'host-a', cpus: 2, memoryMib: 4096, pool: pool.poolName });
 */
export class MaasPool extends Construct {
  /** The name of the pool, for the `pool` of a machine. */
  public readonly poolName: string;

  /** The generated `maas_resource_pool` resource. */
  public readonly resource: ResourcePool;

  constructor(scope: Construct, id: string, props: MaasPoolProps = {}) {
    super(scope, id);
    const meta = metaArgumentsOf(this, checkProps(this, props));
    const cure = 'use letters, digits and hyphens';
    const name = requirePattern(this, 'name', props.name ?? defaultName(this), /^\w[ \w-]*$/, cure);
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
