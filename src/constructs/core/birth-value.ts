import { ITerraformDependable, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';

/**
 * Remembers the value that an expression had when this resource was created. It is known at plan time.
 *
 * Not cdktf's `DataResource`: in 0.21, each one runs `terraform version` during synth, and fails where there is none.
 */
export class BirthValue extends TerraformResource {
  /** The remembered value. */
  public readonly value: string;

  constructor(scope: Construct, id: string, value: string, dependsOn?: ITerraformDependable[]) {
    super(scope, id, { terraformResourceType: 'terraform_data', dependsOn, lifecycle: { ignoreChanges: ['input'] } });
    this.addOverride('input', value);
    this.value = this.getStringAttribute('input');
  }
}
