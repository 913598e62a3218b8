import { TerraformProvider } from 'cdktf';
import { IConstruct } from 'constructs';
import { literal } from '../core/literal';
import { requireProvider } from '../core/providers';

/** Where something lives. Everything placed in a network inherits this from it. */
export interface IPlacement {
  /** Name or UUID of the zone. */
  readonly zone: string;

  /** Name or UUID of the project, if there is one. */
  readonly project?: string;

  /** The CloudStack provider, unless it is the stack's default one. */
  readonly provider?: TerraformProvider;
}

/** For every resource that takes a project. The provider inherits none, and loses track of an object without it. */
export function inProject({ project, provider }: IPlacement): Pick<IPlacement, 'project' | 'provider'> {
  return { project: project === undefined ? undefined : literal(project), provider };
}

/** For every resource that takes a zone too. */
export function inZone(placement: IPlacement): IPlacement {
  return { ...inProject(placement), zone: literal(placement.zone) };
}

export function requireConnection(scope: IConstruct, { provider }: IPlacement): void {
  requireProvider(scope, 'cloudstack', provider?.alias, 'add a CloudStackConnection, or pass its provider');
}
