import { isBlock, isSet, Value } from '../model/value';
import { fails, Rule, unknown } from '../rule';
import { secretIn } from '../secrets/secret-scan';
import { isLiteral, textOf } from '../secrets/texts';

const MAPS = ['environment', 'exposed_environment'];
const SECRET_NAME = new RegExp(
  '(password|passwd|passphrase|secret|token|(^|_)pass|secret_key_base'
  + '|(api|secret|access|private|license|signing|encryption|session|master)_?key)$',
  'i',
);
/** Matches a value that is a switch, or the path of the file that holds the secret. */
const HARMLESS = /^((true|false|yes|no|on|off|none|0|1)$|\.?\/[\w.-]+\/)/i;

function verdictOn(name: string, value: Value): boolean | 'unknown' {
  const text = textOf(value);
  if (secretIn(text)) return true;
  return SECRET_NAME.test(name) && !HARMLESS.test(text) && isLiteral(value);
}

export const environmentSecret: Rule = {
  id: 'environment-secret',
  severity: 'error',
  summary: 'A Clever Cloud environment holds a literal secret.',
  reason: 'It is written to the synthesized files and to your repository. The rule looks for names that end in words '
    + 'such as `PASSWORD`, `TOKEN` or `API_KEY`, and for private keys, well-known tokens and passwords in URLs.',
  cure: 'Move it to `secrets`, as a sensitive variable with no default.',
  check: (model) => model.elements.filter(({ type }) => type.startsWith('clevercloud_')).flatMap((element) =>
    MAPS.flatMap((attribute) => {
      const map = element.written(attribute);
      if (!isBlock(map)) return isSet(map) ? unknown(element, attribute) : [];
      return Object.entries(map).flatMap(([name, value]) => {
        const verdict = verdictOn(name, value);
        if (verdict === 'unknown') return unknown(element, `the origin of ${attribute}.${name}`);
        return verdict ? fails(element, `${attribute}.${name} holds a literal secret`) : [];
      });
    })),
};
