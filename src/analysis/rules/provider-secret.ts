import { fails, Rule, unknown } from '../rule';
import { connectionsOf, isLiteral, leavesOf, textOf } from '../secrets/texts';

const SECRET = /(secret|password|token|(api|secret|access|private|client|consumer|customer)_?key(_pem)?)$/i;
const IN_URL = /:\/\/[^\s/:@]*:(?!\$\{\})[^\s/@]+@/;

export const providerSecret: Rule = {
  id: 'provider-secret',
  severity: 'error',
  summary: 'A provider block or the backend holds a literal secret.',
  reason: 'It is written to the synthesized files, to every saved plan and to your repository. A variable\'s '
    + 'default is just as literal.',
  cure: 'Use the provider\'s environment variables, or a sensitive variable with no default.',
  check: (model) => connectionsOf(model).flatMap((element) => leavesOf(element, 'written').flatMap(([name, value]) => {
    const verdict = SECRET.test(name) ? isLiteral(value) : IN_URL.test(textOf(value));
    if (verdict === 'unknown') return unknown(element, `the origin of ${name}`);
    return verdict ? fails(element, `${name} holds a literal secret`) : [];
  })),
};
