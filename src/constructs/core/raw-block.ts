import { TerraformElement, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';

/** A top-level block that cdktf has no class for, or none that works without running Terraform during synth. */
export class RawBlock extends TerraformElement {
  constructor(scope: Construct, id: string, private readonly render: (block: RawBlock) => object) {
    super(scope, id);
  }

  public toTerraform(): object {
    return this.render(this);
  }
}

/** Returns the resource's address, for hand-written expressions within its own stack. */
export function addressOf(resource: TerraformResource): string {
  return `${resource.terraformResourceType}.${resource.friendlyUniqueId}`;
}

/** Adopts an existing object by an escaped id, if any. cdktf's `importFrom` runs Terraform during synth. */
export function importInto(resource: TerraformResource, id: string | undefined): void {
  if (id !== undefined) new RawBlock(resource, 'Import', () => ({ import: [{ to: addressOf(resource), id }] }));
}
