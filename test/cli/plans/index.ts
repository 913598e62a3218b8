import * as fs from 'node:fs';
import * as path from 'node:path';
import { tempFolder } from '../../support/synth';
import { cli } from '../support';

/** A plan that a real engine made of the scenario of this name. */
export function recorded(name: string): any {
  return JSON.parse(fs.readFileSync(path.join(__dirname, `${name}.json`), 'utf8'));
}

/** The same plan as it is for HCL, of whose expressions an engine keeps only what they mention. */
export function asFromHcl(plan: object): any {
  return JSON.parse(JSON.stringify(plan, (_, value) => (value?.references ? { references: value.references } : value)));
}

/** Runs a command on a plan, for its text and for its JSON. */
export async function runOn(command: string, plan: object, args: string[] = [], stack?: object) {
  const cwd = tempFolder();
  fs.writeFileSync(path.join(cwd, 'plan.json'), JSON.stringify(plan));
  if (stack) fs.writeFileSync(path.join(cwd, 'cdk.tf.json'), JSON.stringify(stack));
  const [text, json] = await Promise.all([[], ['--json']]
    .map((more) => cli([command, 'plan.json', ...args, ...more], { cwd })));
  expect(text.output + json.output).not.toContain('hunter22');
  expect(json.code).toBe(text.code);
  return { ...JSON.parse(json.stdout || '{}'), code: text.code, text: text.output };
}
