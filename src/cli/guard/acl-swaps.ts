import { Block, Element, itemsOf, Model, Unknown, Value } from '../../analysis/model';
import { aclsOf, numberOf, ruleBlocks } from '../../analysis/reach/cloudstack';
import { Change } from './changes';

/** An edit of an ACL, which the plan shows as a new list, new rules and an update of each tier. */
export interface AclSwap {
  readonly address: string;
  readonly added: string[];
  readonly removed: string[];
  /** Whether the rules that stay have a new order. The first match decides, so that matters. */
  readonly reordered: boolean;
  /** The changes of the plan that make up this edit. */
  readonly covers: Change[];
}

function shown(value: Value): string {
  return value instanceof Unknown ? '(known after apply)' : String(value);
}

function describe(rule: Block): string {
  // The provider reads a foreign rule as one whose protocol is its id.
  if (/^[\da-f-]{36}$/.test(shown(rule.protocol))) return `a rule made outside Terraform, ${shown(rule.protocol)}`;
  const way = rule.traffic_type ?? 'ingress';
  const ports = rule.protocol === 'icmp'
    ? [`type ${shown(rule.icmp_type ?? 0)} code ${shown(rule.icmp_code ?? 0)}`]
    : [rule.port, ...itemsOf(rule.ports)].filter(Boolean);
  const peers = itemsOf(rule.cidr_list).map(shown).join(', ') || '0.0.0.0/0';
  return [rule.action ?? 'allow', way, rule.protocol, ...ports, way === 'egress' ? 'to' : 'from', peers]
    .map(shown).join(' ');
}

function rulesOf(owner: Element | undefined): string[] {
  const number = (rule: Block): number => numberOf(rule.rule_number) ?? 0;
  return owner ? [...ruleBlocks(owner)].sort((a, b) => number(a) - number(b)).map(describe) : [];
}

export function aclSwapsOf(changes: Change[], before: Model, after: Model): AclSwap[] {
  const edits = changes.filter(({ type, action }) =>
    type === 'cloudstack_network_acl_rule' && (action === 'replace' || action === 'update'));
  return edits.map((edit) => {
    const sides = [before.at(edit.address), after.at(edit.address)];
    const [old, next] = sides.map(rulesOf);
    const hidden = sides.some((side) => side?.isSensitive('rule'));
    const only = (these: string[], those: string[]): string[] =>
      these.filter((rule) => !those.includes(rule)).map((rule) => (hidden ? '(sensitive rule)' : rule));
    const list = before.find('cloudstack_network_acl', sides[0]?.get('acl_id'));
    // A tier that comes from another list gets more than this edit.
    const [tiersBefore, tiersAfter] = [before, after].map((model) => [...aclsOf(model).values()]
      .find(({ owners }) => owners.some(({ address }) => address === edit.address))
      ?.tiers.map(({ address }) => address));
    const covers = changes.filter((change) => change === edit
      || (change.address === list?.address && change.action === 'replace')
      || (change.action === 'update' && change.attributes.join() === 'acl_id'
        && tiersBefore?.includes(change.address) && tiersAfter?.includes(change.address)));
    const reordered = old.filter((rule) => next.includes(rule)).join()
      !== next.filter((rule) => old.includes(rule)).join();
    return { address: edit.address, added: only(next, old), removed: only(old, next), reordered, covers };
  });
}
