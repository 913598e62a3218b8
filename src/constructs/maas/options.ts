import { ITerraformDependable, TerraformProvider } from 'cdktf';

/** Settings that every MAAS construct takes. */
export interface MaasOptions {
  /**
   * The `provider` of a `MaasConnection` that has an alias.
   * @default - the stack's default MAAS provider
   */
  readonly provider?: TerraformProvider;

  /**
   * What must exist first.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}
