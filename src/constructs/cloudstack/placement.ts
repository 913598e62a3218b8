import { TerraformProvider } from 'cdktf';
import { IConstruct } from 'constructs';
import { enableChecks } from '../checks/enable';
import { invalid } from '../core/errors';
import { literal } from '../core/literal';
import { requireProvider } from '../core/providers';
import { nameOrId } from './references';

/** The zone, project and provider of a network or a VPC. Everything that is placed in a network inherits them. */
export interface IPlacement {
  /** The name or UUID of the zone. */
  readonly zone: string;

  /** The name or UUID of the project, if there is one. */
  readonly project?: string;

  /** The CloudStack provider, unless it is the stack's default one. */
  readonly provider?: TerraformProvider;
}

/** Checks the zone, project and provider that a user gave, and returns them. */
export function placementOf(scope: IConstruct, { zone, project, provider }: IPlacement): IPlacement {
  if (provider !== undefined && provider?.terraformResourceType !== 'cloudstack') {
    const cure = 'pass the `provider` of a CloudStackConnection';
    throw invalid(scope, 'provider', provider?.node?.path ?? provider, 'is not a CloudStack provider', cure);
  }
  return {
    zone: nameOrId(scope, 'zone', zone),
    project: project === undefined ? undefined : nameOrId(scope, 'project', project),
    provider,
  };
}

/** Refuses `given`, which lives at `theirs`, unless CloudStack would let something at `ours` use it. */
export function requireSameOwner(
  user: IConstruct, prop: string, given: IConstruct, theirs: IPlacement, ours: IPlacement,
): void {
  if (theirs.project !== ours.project || theirs.provider?.alias !== ours.provider?.alias) {
    throw invalid(user, prop, given.node.path, 'belongs to another project or account', 'make one for this network');
  }
}

/**
 * Returns the arguments that every resource in a project must take. The provider inherits none, and loses track of an
 * object without it.
 */
export function inProject({ project, provider }: IPlacement): Pick<IPlacement, 'project' | 'provider'> {
  return { project: project === undefined ? undefined : literal(project), provider };
}

/** Returns the arguments of `inProject`, and the zone, for a resource that takes one. */
export function inZone(placement: IPlacement): IPlacement {
  return { ...inProject(placement), zone: literal(placement.zone) };
}

export function requireConnection(scope: IConstruct, { provider }: IPlacement): void {
  enableChecks(scope);
  requireProvider(scope, 'cloudstack', provider?.alias, 'add a CloudStackConnection, or pass its provider');
}
