import { itemsOf, Unknown, Value } from '../model/value';
import { fails, Rule, unknown } from '../rule';
import { HOLE, isPlainHttp, mayBePlainHttp, textOf } from '../secrets/texts';

const SOURCES = { cloudstack_template: 'url', helm_release: 'repository' };

/** An image pool has its URL in a key. Its other keys are records of what was registered before. */
function amongKeys(keys: Value): boolean | 'unknown' {
  if (keys instanceof Unknown && keys.form.kind === 'call' && keys.form.name === 'compact') {
    const [current] = itemsOf(keys.form.args[0]);
    const url = textOf(current).split(' ').at(-1) ?? '';
    return url.startsWith(HOLE) ? 'unknown' : isPlainHttp(url);
  }
  return 'unknown';
}

/** An image pool with a mirror has that among the operands of its URL. */
function hasPlainMirror({ form }: Unknown): boolean {
  return form.kind === 'call' && form.args.some((operand) => mayBePlainHttp(operand) === true);
}

export const plainHttpDownload: Rule = {
  id: 'plain-http-download',
  severity: 'warning',
  summary: 'A template or a Helm chart is downloaded over plain HTTP.',
  reason: 'Nothing checks what arrives, and it then runs on your machines.',
  cure: 'Use an https:// or oci:// URL.',
  check: (model) => Object.entries(SOURCES).flatMap(([type, name]) => model.ofType(type).flatMap((element) => {
    const value = element.get(name);
    const isPerKey = value instanceof Unknown && value.text.includes('each.');
    const verdict = isPerKey ? hasPlainMirror(value) || amongKeys(element.get('for_each')) : mayBePlainHttp(value);
    if (verdict === 'unknown') return unknown(element, name);
    return verdict ? fails(element, `${name} is a plain-HTTP URL`) : [];
  })),
};
