import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { TerraformData } from './terraform-data';

/** Remembers the value that an expression had when this resource was created. It is known at plan time. */
export class BirthValue extends TerraformData {
  /** The value that the expression had when this resource was created. */
  public readonly value: string;

  constructor(scope: Construct, id: string, value: string, dependsOn?: ITerraformDependable[]) {
    super(scope, id, { dependsOn, lifecycle: { ignoreChanges: ['input'] } });
    this.addOverride('input', value);
    this.value = this.getStringAttribute('input');
  }
}
