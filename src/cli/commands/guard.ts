import * as fs from 'node:fs';
import * as path from 'node:path';
import { Command } from '../command';
import { stackFolder } from '../day-two/stack';
import { readJsonObject } from '../files';
import { changesOf } from '../guard/changes';
import { report } from '../guard/report';
import { review } from '../guard/review';
import { invocationsOf } from '../guard/runs';
import { requireKnownVerbs } from '../guard/warnings';

export const guard: Command = {
  name: 'guard',
  summary: 'Refuse a plan that would lose data, secrets or etcd',
  details: 'PLAN.json is what `terraform show -json SAVED_PLAN` prints. No sensitive value of it is shown.',
  operands: ['PLAN.json'],
  options: {
    allow: { value: 'ADDRESS', repeatable: true, help: 'Let this one resource\'s change, or this one action, through' },
    stack: { value: 'STACK', help: 'Name or folder of the plan\'s stack, if the plan is not in that folder' },
    strict: { help: 'Refuse a plan with warnings too' },
  },
  run: ({ operands, cwd, paint, flag, option, options }) => {
    const file = path.resolve(cwd, operands[0]);
    const plan = readJsonObject(file);
    const [changes, invocations, allows] = [changesOf(plan, file), invocationsOf(plan, file), options('allow')];
    requireKnownVerbs(changes, allows, file);
    const named = option('stack');
    const stackFile = path.join(named === undefined ? path.dirname(file) : stackFolder(cwd, named), 'cdk.tf.json');
    const stack = fs.existsSync(stackFile) ? readJsonObject(stackFile) : undefined;
    const result = review({ plan, changes, invocations, stack, allows, strict: flag('strict') });
    return { ok: result.ok, text: report(result, paint), json: result };
  },
};
