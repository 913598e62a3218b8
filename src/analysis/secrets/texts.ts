// Finds the text that is written out in a value, for the rules on secrets and URLs.
import { Element, Model } from '../model/model';
import { isBlock, Unknown, Value } from '../model/value';

/** This text stands for a part that is filled in later. */
export const HOLE = '${}';

const SETTINGS = /^(provider\.|backend\.|data\.terraform_remote_state$)/;
const ENCODERS = new Set([
  'base64encode', 'base64gzip', 'base64decode', 'yamlencode', 'jsonencode', 'trimspace', 'chomp',
]);

/** The elements that say how to reach a service: providers, the backend, and readers of other states. */
export function connectionsOf(model: Model): Element[] {
  return model.remember(connectionsOf, () => model.elements.filter(({ type }) => SETTINGS.test(type)));
}

/** Every attribute that is not a block or a list, with a name such as `kubernetes.host`. */
export function leavesOf(element: Element, read: 'get' | 'written'): [name: string, value: Value][] {
  const walk = (name: string, value: Value): [string, Value][] => {
    if (Array.isArray(value)) return value.flatMap((item) => walk(name, item));
    if (isBlock(value)) return Object.entries(value).flatMap(([key, item]) => walk(`${name}.${key}`, item));
    return value === undefined ? [] : [[name, value]];
  };
  return element.names.flatMap((name) => walk(name, element[read](name)));
}

/** The value as text, with a variable's default in its place, and holes for the rest. */
export function textOf(value: Value): string {
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  if (isBlock(value)) {
    const line = ([key, item]: [string, Value]): string =>
      `${key}:${isBlock(item) || Array.isArray(item) ? '\n' : ' '}${textOf(item)}`;
    return Object.entries(value).map(line).join('\n');
  }
  if (!(value instanceof Unknown)) return String(value ?? '');
  const { form } = value;
  if (form.kind === 'template') return form.parts.map(textOf).join('');
  if (form.kind === 'variable' && form.fallback) return textOf(form.fallback);
  return isEncoding(value) && form.kind === 'call' ? textOf(form.args) : HOLE;
}

/** Whether the value only changes the form of its operands, or chooses among them. */
export function isEncoding({ form }: Unknown): boolean {
  return form.kind === 'call' && (ENCODERS.has(form.name) || (form.name === '' && form.args.length > 0));
}

/** Whether a secret is written out. One that comes from a variable without a default, or from a resource, is not. */
export function isLiteral(value: Value): boolean | 'unknown' {
  if (!(value instanceof Unknown)) return typeof value === 'number' || (typeof value === 'string' && value !== '');
  const { form } = value;
  if (form.kind === 'reference') return false;
  if (form.kind === 'variable') return isLiteral(form.fallback);
  if (form.kind === 'opaque') return 'unknown';
  if (form.kind === 'call' && form.name.startsWith('file')) return false;
  const operands = form.kind === 'call' ? form.args : form.parts.filter((part) => part instanceof Unknown);
  const verdicts = operands.map(isLiteral);
  if (verdicts.every((verdict) => verdict === false)) return false;
  const isSure = form.kind === 'template' || ENCODERS.has(form.name);
  return isSure && verdicts.includes(true) ? true : 'unknown';
}

/** Whether text is an `http://` URL of another machine. */
export function isPlainHttp(text: string): boolean {
  const host = /^http:\/\/(?:[^/?#]*@)?(\[[^\]]*\]|[^/:?#]*)/i.exec(text.trim())?.[1];
  return host !== undefined && !/^(localhost|127(\.\d+){3}|\[::1\])$/i.test(host);
}

/** Works like `isPlainHttp`, for a value of which only the start may be known. */
export function mayBePlainHttp(value: Value): boolean | 'unknown' {
  if (!(value instanceof Unknown)) return typeof value === 'string' && isPlainHttp(value);
  const start = value.form.kind === 'template' ? value.form.parts[0] : undefined;
  if (typeof start !== 'string' || !start.includes('://')) return 'unknown';
  if (!/^http:/i.test(start)) return false;
  return /^http:\/\/[^/:]+[/:]/i.test(start) ? isPlainHttp(start) : 'unknown';
}
