import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { AddressRange, parseCidr } from '../../analysis/values/cidr';
import { checked, requireText } from './errors';

/** A CIDR that a user gave. */
export interface CidrProp {
  readonly text: string;
  /** The range is absent for a token, which no check can read. */
  readonly range?: AddressRange;
}

export function cidrProp(scope: IConstruct, prop: string, value: string): CidrProp {
  const text = requireText(scope, prop, value);
  return Token.isUnresolved(text) ? { text } : { text, range: checked(scope, prop, value, () => parseCidr(text)) };
}
