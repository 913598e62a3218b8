import { Leak, leaksIn, reportLeaks } from '../secrets/document-secrets';
import { isBlock, itemsOf, Value } from '../model/value';
import { Rule } from '../rule';
import { ANY, testFor } from '../secrets/secret-names';

function inSettings(settings: Value, judge: typeof testFor): Leak[] {
  return itemsOf(settings).filter(isBlock)
    .flatMap(({ name, value }) => leaksIn({ [typeof name === 'string' ? name : 'value']: value }, judge));
}

export const chartSecret: Rule = {
  id: 'chart-secret',
  severity: 'error',
  edition: 2,
  summary: 'A chart\'s values or a manifest hold a literal secret.',
  reason: 'It is written to the synthesized files and to your repository. The rule looks for the data of a Secret, '
    + 'for keys such as `password`, `token` or `apiKey`, and for private keys and passwords in URLs. The name of a '
    + 'Secret, or of a key in one, passes.',
  cure: 'Put a sensitive variable with no default in its place, or name a Secret that exists.',
  check: (model) => model.ofType('helm_release').flatMap((element) => reportLeaks(element, 'a chart or manifest', [
    ...itemsOf(element.written('values')).flatMap((values) => leaksIn(values)),
    ...inSettings(element.written('set'), testFor),
    ...['set_sensitive', 'set_wo'].flatMap((name) => inSettings(element.written(name), () => ANY)),
  ])),
};
