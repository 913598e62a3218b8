import * as fs from 'node:fs';
import * as path from 'node:path';
import { Command } from '../command';
import { stackFolder } from '../day-two/stack';
import { readJsonObject } from '../files';
import { changesOf } from '../guard/changes';
import { report } from '../guard/report';
import { review } from '../guard/review';

export const guard: Command = {
  name: 'guard',
  summary: 'Refuse a plan that would lose data, secrets or etcd',
  details: 'PLAN.json is what `terraform show -json SAVED_PLAN` prints. No sensitive value of it is shown.',
  operands: ['PLAN.json'],
  options: {
    allow: { value: 'ADDRESS', repeatable: true, help: 'Let the change to this one resource through' },
    stack: { value: 'STACK', help: 'Name or folder of the plan\'s stack, if the plan is not in that folder' },
  },
  run: ({ operands, cwd, paint, option, options }) => {
    const file = path.resolve(cwd, operands[0]);
    const plan = readJsonObject(file);
    const changes = changesOf(plan, file);
    const named = option('stack');
    const stackFile = path.join(named === undefined ? path.dirname(file) : stackFolder(cwd, named), 'cdk.tf.json');
    const stack = fs.existsSync(stackFile) ? readJsonObject(stackFile) : undefined;
    const result = review(plan, changes, stack, options('allow'));
    return { ok: result.ok, text: report(result, paint), json: result };
  },
};
