import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { invalid, requireText } from './errors';

/** Refuses anything but an HTTP or HTTPS URL with no password in it. A token is not checked. */
export function httpUrl(scope: IConstruct, prop: string, value: string): string {
  const text = requireText(scope, prop, value);
  if (Token.isUnresolved(text)) return text;
  if (/^[^/]*(\/\/)?[^/]*:[^/]*@/.test(text)) {
    const shown = text.replace(/[^/]*@/, '***@');
    throw invalid(scope, prop, shown, 'holds a password, which synth would write out', 'remove it from the URL');
  }
  if (!/^https?:\/\/\S+$/.test(text) || !URL.canParse(text)) {
    throw invalid(scope, prop, value, 'is not an HTTP URL', 'start it with https:// and leave out any spaces');
  }
  return text;
}
