import { DataResource } from 'cdktf';
import { Construct } from 'constructs';

/** Remembers the value that an expression had when this resource was created. It is known at plan time. */
export class BirthValue extends DataResource {
  /** The remembered value. */
  public readonly value: string;

  constructor(scope: Construct, id: string, value: string) {
    super(scope, id, { lifecycle: { ignoreChanges: ['input'] } });
    // The typed `input` takes only a map.
    this.addOverride('input', value);
    this.value = this.getStringAttribute('input');
  }
}
