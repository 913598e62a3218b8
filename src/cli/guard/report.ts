import { Paint } from '../paint';
import { printable } from '../traffic';
import { Named, Review } from './review';

function name({ address, construct }: Named): string {
  return printable(construct ? `${construct} (${address})` : address);
}

function verdictOf({ ok, dangers, warnings }: Review, paint: Paint): string {
  if (!ok) return `${paint('red', 'Refused.')} If a change is meant, name it with --allow ADDRESS.`;
  if (warnings.some(({ allowed }) => !allowed)) {
    return `${paint('yellow', 'Not refused, but not all of it could be judged.')} Read the warnings before you apply.`;
  }
  const isClean = dangers.length + warnings.length === 0;
  return paint('green', `Passed: ${isClean ? 'no data, secret or etcd is lost' : 'every loss was allowed'}.`);
}

export function report(review: Review, paint: Paint): string {
  const { dangers, warnings, opened, acls, otherChanges, unusedAllows } = review;
  const section = (title: string, lines: string[]): string[] =>
    (lines.length > 0 ? [[paint('bold', title), ...lines.map((line) => `  ${line}`)].join('\n')] : []);
  const described = (allowed: boolean): string[] => dangers
    .filter((each) => each.allowed === allowed).flatMap((each) => [
      `${paint(allowed ? 'yellow' : 'red', each.action)} ${name(each)}`,
      printable(`  It ${each.problem}. Cause: ${each.cause}.`),
    ]);
  const resize = dangers.some(({ action, allowed }) => action === 'stop' && !allowed);
  return [
    ...section('Refused', described(false)),
    ...section('Allowed', described(true)),
    ...section('Warnings', warnings.flatMap((each) =>
      [`${paint('yellow', each.allowed ? 'allowed' : 'warning')} ${name(each)}`, printable(`  It ${each.message}.`)])),
    ...section('Newly open to the internet', opened.map((each) =>
      `${paint('yellow', each.traffic)} from ${each.sources.join(', ')}, by the ${each.route} ${name(each)}`)),
    ...section('ACL rules', acls.flatMap((each) => [
      name(each),
      ...each.added.map((rule) => paint('green', printable(`  + ${rule}`))),
      ...each.removed.map((rule) => paint('red', printable(`  - ${rule}`))),
      ...each.reordered ? ['  The order of the rules changes.'] : [],
      ...each.reordered || each.added.length + each.removed.length > 0 ? [] : ['  The same traffic passes.'],
    ])),
    ...section('Other changes', otherChanges.map((each) =>
      `${each.action} ${name(each)}${each.attributes.length > 0 ? `: ${printable(each.attributes.join(', '))}` : ''}`)),
    ...section('--allow matched nothing', unusedAllows.map(printable)),
    verdictOf(review, paint) + (resize ? ' To resize one node at a time, run cdktf-sovereign resize.' : ''),
  ].join('\n\n');
}
