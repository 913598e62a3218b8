import { TerraformMetaArguments, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';

/**
 * A `terraform_data` resource. Set `input` and `triggers_replace` with `addOverride`.
 *
 * Not cdktf's `DataResource`: in 0.21, each one runs `terraform version` during synth, and fails where there is none.
 */
export class TerraformData extends TerraformResource {
  constructor(scope: Construct, id: string, config: TerraformMetaArguments = {}) {
    super(scope, id, { terraformResourceType: 'terraform_data', ...config });
  }
}
