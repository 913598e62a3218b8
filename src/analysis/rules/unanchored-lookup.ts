import { isBlock, itemsOf, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

/** A UUID needs no anchors, since no id is part of another. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

function isAnchored(pattern: string): boolean {
  let bare = pattern.replace(/^\(\?[a-z]+\)/, '').replace(/\\Q.*?\\E|\\.|\[(\\.|[^\]\\])*\]/gs, 'x');
  while (/\([^()]*\)/.test(bare)) bare = bare.replace(/\([^()]*\)/g, 'x');
  return bare.split('|').every((choice) => choice.startsWith('^') && choice.endsWith('$'));
}

export const unanchoredLookup: Rule = {
  id: 'unanchored-lookup',
  severity: 'error',
  summary: 'A CloudStack lookup has a filter that is not anchored at both ends.',
  reason: 'Filters are regular expressions, and the newest match wins. A later template whose name merely contains '
    + 'yours replaces every machine built from the lookup, and may be a stranger\'s.',
  cure: 'Write the value as ^name$, with its special characters escaped.',
  check: (model) => model.elements.filter(({ type }) => type.startsWith('data.cloudstack_')).flatMap((lookup) =>
    itemsOf(lookup.get('filter')).flatMap((filter) => {
      const value = isBlock(filter) ? filter.value : filter;
      if (typeof value === 'string') {
        return UUID.test(value) || isAnchored(value) ? [] : fails(lookup, 'has a filter that matches longer names');
      }
      if (!(value instanceof Unknown)) return [];
      const { form } = value;
      if (form.kind === 'reference' && form.attribute === 'id') return [];
      // Only between \Q and \E is unknown text sure to be read as it stands.
      const text = form.kind === 'template' ? form.parts.map((part) => (typeof part === 'string' ? part : '|')) : [];
      return isAnchored(text.join('')) ? [] : unknown(lookup, 'the value of a filter');
    })),
};
