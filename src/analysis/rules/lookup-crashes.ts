import { cannotTell, onPublicView, RuleSeverity } from '../public-rule';
import { Rule } from '../rule';
import { ValueKind } from '../view';

const LOOKUPS = ['template', 'zone', 'instance', 'vpc', 'service_offering', 'network_offering', 'ssh_keypair'];
const NOT_TEXT = /^(is(ready|public|featured|extractable|default|customized)|tags|size|memory|cpunumber|cpuspeed)$/;

export const lookupCrashes: Rule = onPublicView({
  id: 'lookup-crashes',
  severity: RuleSeverity.ERROR,
  summary: 'A CloudStack lookup filters on a field that is not text.',
  reason: 'Provider 0.6.0 crashes on such a filter, in every lookup but those of addresses and projects.',
  cure: 'Filter on a text field, such as name.',
  check: (stack) => LOOKUPS.flatMap((name) => stack.resourcesOfType(`data.cloudstack_${name}`)).flatMap((resource) =>
    resource.attribute('filter').items.flatMap((filter) => {
      const { kind, text = '' } = filter.field('name');
      if (kind === ValueKind.UNKNOWN) return cannotTell(resource, 'the name of a filter');
      const field = text.replaceAll('_', '');
      return NOT_TEXT.test(field) ? [{ resource, message: `filters on ${field}` }] : [];
    })),
});
