export { type IRule, type RuleFinding, RuleSeverity } from '../../analysis/public-rule';
export { ResourceView, StackView, ValueKind, ValueView } from '../../analysis/view';
export { Checks } from './checks';
export { Renames } from './renames';
