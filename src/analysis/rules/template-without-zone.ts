import { identityOf, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

export const templateWithoutZone: Rule = {
  id: 'template-without-zone',
  severity: 'error',
  summary: 'A template is registered without a zone, or for all zones.',
  reason: 'The provider reads back one real zone, so every plan replaces the template, and with it the machines '
    + 'built from it.',
  cure: 'Set zone to one zone.',
  check: (model) => model.ofType('cloudstack_template').flatMap((template) => {
    const zone = template.get('zone');
    if (zone instanceof Unknown) return zone.form.kind === 'reference' ? [] : unknown(template, 'zone');
    return /^(all|-1|)$/i.test(identityOf(zone)) ? fails(template, 'is not in one zone') : [];
  }),
};
