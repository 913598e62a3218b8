import { ITerraformDependable, TerraformProvider } from 'cdktf';

/** The settings that every MAAS construct takes. */
export interface MaasOptions {
  /**
   * The `provider` of a `MaasConnection` that has an alias.
   * @default - the stack's default MAAS provider
   */
  readonly provider?: TerraformProvider;

  /**
   * What Terraform must create before this construct.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}
