import { TerraformMetaArguments, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';

/**
 * A `terraform_data` resource. Set `input` and `triggers_replace` with `addOverride`.
 *
 * It replaces cdktf's `DataResource`, which in 0.21 runs `terraform version` at synth, and fails where there is none.
 */
export class TerraformData extends TerraformResource {
  constructor(scope: Construct, id: string, config: TerraformMetaArguments = {}) {
    super(scope, id, { terraformResourceType: 'terraform_data', ...config });
  }
}
