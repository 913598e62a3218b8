import * as fs from 'node:fs';
import * as path from 'node:path';
import { objectAt } from '../../analysis/model/value';
import { CliError, Command } from '../command';
import { stackFolder } from '../day-two/stack';
import { checkCloudStack } from '../doctor/cloudstack';
import { checkEngine } from '../doctor/engine';
import { Finding } from '../doctor/finding';
import { Prober } from '../doctor/images';
import { parseSettings } from '../doctor/settings';
import { firstDeployOf } from '../doctor/stack';
import { checkState } from '../doctor/state';
import { readJsonObject } from '../files';
import { Paint } from '../paint';
import { printable } from '../traffic';

const COLOURS = { ok: 'green', note: 'bold', warning: 'yellow', failed: 'red' } as const;

function readCertificates(file: string): Buffer {
  const pem = fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file) : undefined;
  if (!pem?.includes('BEGIN CERTIFICATE')) throw new CliError(`${file} is not a file of PEM certificates`);
  return pem;
}

/** One finding for all the constructs that have it in common. */
function merged(findings: Finding[]): Finding[] {
  const byText = new Map<string, Finding>();
  for (const finding of findings) {
    const key = `${finding.subject} ${finding.message}`;
    const constructs = [...new Set([...byText.get(key)?.constructs ?? [], ...finding.constructs ?? []])];
    byText.set(key, { ...finding, constructs });
  }
  return [...byText.values()];
}

function describe({ status, subject, message, constructs = [] }: Finding, paint: Paint): string {
  const line = `${paint(COLOURS[status], status.padEnd(7))}  ${printable(`${subject} ${message}`)}`;
  if (status === 'ok' || constructs.length === 0) return line;
  const more = constructs.length > 3 ? ` and ${constructs.length - 3} more` : '';
  return `${line}\n${' '.repeat(9)}${paint('dim', printable(`in ${constructs.slice(0, 3).join(', ')}${more}`))}`;
}

export const doctor: Command = {
  name: 'doctor',
  summary: 'Check the engine, the cloud and the images before a first deploy',
  details: 'Run cdktf synth first. It changes nothing. Variables come from TF_VAR_ or their defaults.',
  options: {
    'stack': { value: 'STACK', help: 'Name or folder of the synthesized stack, if there are several' },
    'engine': { value: 'PROGRAM', help: 'Default: $TERRAFORM_BINARY_NAME, else terraform, else tofu' },
    'ca-file': { value: 'PATH', help: 'PEM certificates to verify the API with, in place of the usual ones' },
    'setting': {
      value: 'NAME=VALUE', repeatable: true, help: 'What the operator says of a setting that the keys cannot read',
    },
    'skip-images': { help: 'Do not request the URLs of images from this machine' },
  },
  run: async ({ cwd, env, flag, option, options, paint }) => {
    const settings = parseSettings(options('setting'));
    const folder = stackFolder(cwd, option('stack'));
    const stack = readJsonObject(path.join(folder, 'cdk.tf.json'));
    const caFile = option('ca-file');
    const ca = caFile === undefined ? undefined : readCertificates(path.resolve(cwd, caFile));
    const model = firstDeployOf(stack, env);
    const required = objectAt(stack, 'terraform').required_version;
    const engine = checkEngine(option('engine') ?? env.TERRAFORM_BINARY_NAME, required, cwd, env);
    const all = [engine, ...checkState(model, folder, engine.subject, env)];
    const prober = flag('skip-images') ? undefined : new Prober();
    for (const provider of model.ofType('provider.cloudstack')) {
      all.push(...await checkCloudStack({ stack, model, env, ca, settings, prober }, provider));
    }
    const findings = merged(all.filter(({ status }) => status !== 'note'));
    const notes = merged(all.filter(({ status }) => status === 'note'));
    const ok = findings.every(({ status }) => status !== 'failed');
    const text = [...findings, ...notes].map((each) => describe(each, paint)).join('\n');
    return { ok, text, json: { ok, findings, notes } };
  },
};
