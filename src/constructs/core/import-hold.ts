import { Construct } from 'constructs';
import { TerraformData } from './terraform-data';

/**
 * Stops synth if `importId` is taken away while it alone turns deletion protection on. That one edit would lift the
 * protection, and also let Terraform replace the object over what its import could not read.
 */
export function holdImportId(scope: Construct, options: { importId?: string; deletionProtection?: boolean }): void {
  if (options.importId === undefined) return;
  // It is there whatever the protection, so that setting that is not itself the loss of a protected resource.
  new TerraformData(scope, 'ImportId', { lifecycle: { preventDestroy: options.deletionProtection === undefined } });
}
