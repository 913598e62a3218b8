import * as fs from 'node:fs';
import * as path from 'node:path';
import { Finding, findingsOf } from '../../analysis/findings';
import { isPlan, Json, notesOf, readPlan, readStack, reasonFor } from '../../analysis/model';
import { objectAt, objectsIn } from '../../analysis/model/value';
import {
  lostProtection, missingStacks, Protected, protectedStackMissing, protectionLost, readRecord, RECORD_FILE,
} from '../../analysis/protection/protection';
import { configuredRecordFolder } from '../../analysis/record-folder';
import { RULES } from '../../analysis/rules';
import { CliError, Command, Invocation } from '../command';
import { readJsonObject } from '../files';
import { Paint } from '../paint';
import { Located, sarifOf } from '../sarif';

const STACK_FILE = 'cdk.tf.json';
const SECTIONS = ['resource', 'data', 'provider', 'terraform', 'module', 'output', 'variable', 'locals'];

const isFolder = (file: string): boolean => fs.statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
const nameOf = (stack?: Json): string | undefined => objectAt(stack, '//', 'metadata').stackName as string | undefined;

function requireStack(file: string, json = readJsonObject(file)): Json {
  if (!SECTIONS.some((section) => Object.keys(objectAt(json, section)).length > 0)) {
    throw new CliError(`${file} is neither a synthesized stack nor what "terraform show -json" prints for a plan`);
  }
  return json;
}

/** Finds the line of each address by its last name, which is as near as a viewer can get in generated JSON. */
function locate(findings: Finding[], file: string, stack?: string): Located[] {
  const text = findings.length > 0 ? fs.readFileSync(file, 'utf8') : '';
  return findings.map((finding) => {
    const at = text.indexOf(`"${finding.address.split('.').at(-1)}": `);
    return { ...finding, stack, file, line: text.slice(0, Math.max(at, 0)).split('\n').length };
  });
}

/** The record of the app that an output folder belongs to. Its stacks or its cdktf.json may name another folder. */
function recordNear(outdir: string, stacks: Json[]): { record: Map<string, Protected>; file: string } {
  const app = path.dirname(outdir);
  const isApp = fs.existsSync(path.join(app, 'cdktf.json'));
  if (!isApp && app !== outdir) return recordNear(app, stacks);
  if (!isApp) return { record: new Map(), file: path.join(app, RECORD_FILE) };
  try {
    const setting = stacks.map((json) => notesOf(json).recordFolder).find(Boolean) ?? configuredRecordFolder(app);
    const folder = path.resolve(app, (setting as string | undefined) ?? '.');
    return { record: readRecord(folder), file: path.join(folder, RECORD_FILE) };
  } catch (error) {
    throw new CliError((error as Error).message);
  }
}

function checkStack(file: string, json: Json, record = recordNear(file, [json]).record): Located[] {
  const name = nameOf(json);
  const recorded = record.get(name ?? '') ?? {};
  return locate([...findingsOf(readStack(json)), ...lostProtection(recorded, json)], file, name);
}

/** The manifest says which stacks the last synth wrote. Other folders are left over from earlier ones. */
function checkOutput(outdir: string): Located[] {
  const [folder, manifest] = ['stacks', 'manifest.json'].map((name) => path.join(outdir, name));
  if (!isFolder(folder)) throw new CliError(`${outdir} holds no ${STACK_FILE} and no stacks; run cdktf synth first`);
  const names = fs.existsSync(manifest)
    ? Object.keys(objectAt(readJsonObject(manifest), 'stacks'))
    : fs.readdirSync(folder).filter((name) => isFolder(path.join(folder, name)));
  if (names.length === 0) throw new CliError(`${outdir} holds no stacks; run cdktf synth first`);
  const files = names.map((name) => path.join(folder, name, STACK_FILE));
  const stacks = files.map((file) => requireStack(file));
  const { record, file } = recordNear(outdir, stacks);
  const reason = stacks.map((json) => reasonFor(notesOf(json), protectedStackMissing.id, nameOf(json))).find(Boolean);
  return [
    ...stacks.flatMap((json, index) => checkStack(files[index], json, record)),
    ...locate(missingStacks(record, names, reason), file),
  ];
}

/** A stack that merely lies beside a plan is used only if the plan is of the same resources. */
function stackFor(planFile: string, plan: Json, given: string | undefined): Json | undefined {
  const file = given === undefined || isFolder(given) ? path.join(given ?? path.dirname(planFile), STACK_FILE) : given;
  if (given === undefined && !fs.existsSync(file)) return undefined;
  const stack = requireStack(file);
  const planned = objectsIn(objectAt(plan, 'configuration', 'root_module').resources).map(({ address }) => address);
  const stranger = readStack(stack).elements
    .find(({ address, type }) => !/^(provider|backend)\./.test(type) && !planned.includes(address));
  if (stranger) throw new CliError(`${planFile} was not made from ${file}: it lacks ${stranger.address}`);
  return stack;
}

function findingsAt({ operands, cwd, option }: Invocation): Located[] {
  const target = path.resolve(cwd, operands[0]);
  const given = option('stack');
  const file = isFolder(target) ? path.join(target, STACK_FILE) : target;
  const json = file === target || fs.existsSync(file) ? readJsonObject(file) : undefined;
  if (json && isPlan(json)) {
    if (json.errored === true) throw new CliError(`${file} is of a plan that failed`);
    const stack = stackFor(file, json, given === undefined ? undefined : path.resolve(cwd, given));
    return locate(findingsOf(readPlan(json, 'after', stack)), file, nameOf(stack));
  }
  if (given !== undefined) throw new CliError('--stack goes only with a plan');
  return json ? checkStack(file, requireStack(file, json)) : checkOutput(target);
}

function describe({ severity, acknowledged, rule, path: at, address, message }: Finding, paint: Paint): string {
  const label = acknowledged ? paint('dim', 'acknowledged') : paint(severity === 'error' ? 'red' : 'yellow', severity);
  const place = at === undefined ? address : `${at} (${address})`;
  return `${label} ${paint('bold', rule.id)} ${place}\n  ${message}\n  ${acknowledged ?? rule.cure}\n`;
}

export const check: Command = {
  name: 'check',
  summary: 'Run the security and convergence rules on synthesized stacks or on a plan',
  details: 'PATH is cdktf.out, one stack in it, or what "terraform show -json" prints for a saved plan.\n'
    + 'Errors make the exit code 1. Warnings do so only with --strict.',
  operands: ['PATH'],
  options: {
    stack: { value: 'PATH', help: `The stack that a plan was made from (default: a ${STACK_FILE} beside the plan)` },
    sarif: { help: 'Print a SARIF 2.1.0 log' },
    strict: { help: 'Fail on warnings too' },
  },
  run(invocation) {
    const findings = findingsAt(invocation);
    const open = findings.filter(({ acknowledged }) => acknowledged === undefined);
    const errors = open.filter(({ severity }) => severity === 'error').length;
    const counts = { errors, warnings: open.length - errors, acknowledged: findings.length - open.length };
    const ok = (invocation.flag('strict') ? open.length : errors) === 0;
    if (invocation.flag('sarif')) {
      const json = sarifOf(findings, [...RULES, protectionLost, protectedStackMissing], invocation.cwd);
      return { ok, json, text: JSON.stringify(json, undefined, 2) };
    }
    const total = Object.entries(counts)
      .map(([name, count]) => `${count} ${count === 1 ? name.replace(/s$/, '') : name}`);
    return {
      ok,
      text: [...findings.map((each) => describe(each, invocation.paint)), total.join(', ')].join('\n'),
      json: {
        ...counts,
        findings: findings.map(({ rule, severity, unknown, stack, address, path: at, message, acknowledged }) =>
          ({ rule: rule.id, severity, unknown, stack, address, path: at, message, cure: rule.cure, acknowledged })),
      },
    };
  },
};
