import { identityOf, isBlock, itemsOf, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

const LOOKUPS = ['template', 'zone', 'instance', 'vpc', 'service_offering', 'network_offering', 'ssh_keypair'];
const NOT_TEXT = /^(is(ready|public|featured|extractable|default|customized)|tags|size|memory|cpunumber|cpuspeed)$/;

export const lookupCrashes: Rule = {
  id: 'lookup-crashes',
  severity: 'error',
  summary: 'A CloudStack lookup filters on a field that is not text.',
  reason: 'Provider 0.6.0 crashes on such a filter, in every lookup but those of addresses and projects.',
  cure: 'Filter on a text field, such as name.',
  check: (model) => model.ofType(...LOOKUPS.map((name) => `data.cloudstack_${name}`)).flatMap((lookup) =>
    itemsOf(lookup.get('filter')).flatMap((filter) => {
      const name = isBlock(filter) ? filter.name : filter;
      if (name instanceof Unknown) return unknown(lookup, 'the name of a filter');
      const field = identityOf(name).replaceAll('_', '');
      return NOT_TEXT.test(field) ? fails(lookup, `filters on ${field}`) : [];
    })),
};
