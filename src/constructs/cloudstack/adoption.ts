import { TerraformResource, TerraformResourceLifecycle } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { invalid } from '../core/errors';
import { literal } from '../core/literal';
import { importInto } from '../core/raw-block';
import { IPlacement } from './placement';
import { isUuid, uuid } from './references';

/** The settings for taking over a network or VPC that exists already. */
export interface AdoptionOptions {
  /**
   * The UUID of an existing network or VPC to manage from now on, instead of making one. The other settings must
   * describe it as it is. Leave this in the code for good: it also keeps Terraform from acting on what an import cannot
   * read.
   * @default - a new one is made
   */
  readonly importId?: string;

  /**
   * Whether a plan that would destroy or replace the network or VPC fails.
   * @default - true with `importId`, and otherwise false
   */
  readonly deletionProtection?: boolean;
}

/** Writes the import block, if there is an id. */
export function adopt(scope: Construct, resource: TerraformResource, { project }: IPlacement, importId?: string): void {
  if (importId === undefined) return;
  if (project?.includes('/')) {
    throw invalid(scope, 'project', project, 'holds a "/", at which the provider splits an import id', 'use its UUID');
  }
  const id = uuid(scope, 'importId', importId, 'copy the id from CloudStack');
  importInto(resource, project === undefined ? id : `${literal(project)}/${id}`);
}

/** An import stores an offering's name, so a UUID in the code would be applied as a change of offering. */
export function requireAdoptableOffering(scope: IConstruct, prop: string, offering: string, importId?: string): void {
  if (importId !== undefined && isUuid(offering)) {
    throw invalid(scope, prop, offering, 'is a UUID, but an import knows offerings by name', 'give its name');
  }
}

/** Returns the lifecycle of a network or VPC, which keeps an adopted one's zone and labels as they are. */
export function adoptedLifecycle(
  { importId, deletionProtection, name }: AdoptionOptions & { name?: string }, ...alsoIgnored: string[]
): TerraformResourceLifecycle {
  if (importId === undefined) return { preventDestroy: deletionProtection };
  return {
    preventDestroy: deletionProtection ?? true,
    // An import stores the zone's name, and a UUID in the code would then replace the resource.
    ignoreChanges: ['zone', 'display_text', ...name === undefined ? ['name'] : [], ...alsoIgnored],
  };
}
