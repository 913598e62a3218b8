import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformStack } from 'cdktf';
import { editionOf } from '../../../src/constructs/core/edition';
import { fails, Rule } from '../../../src/analysis/rule';
import { RULES } from '../../../src/analysis/rules';
import { cli } from '../../cli/support';
import { newVpc } from '../../support/stacks';
import { synth, tempFolder } from '../../support/synth';
import { CloudStackConnection } from '../../../src';

const KEY = 'cdktf-sovereign:edition';

function stackWith(edition?: unknown, configFile?: string): TerraformStack {
  const folder = tempFolder();
  const cdktfJsonPath = path.join(folder, 'cdktf.json');
  if (configFile !== undefined) fs.writeFileSync(cdktfJsonPath, configFile);
  const app = new App({ outdir: path.join(folder, 'cdktf.out'), context: { cdktfJsonPath, [KEY]: edition } });
  return new TerraformStack(app, 'test');
}

function siteIn(edition?: unknown): TerraformStack {
  const stack = stackWith(edition);
  new CloudStackConnection(stack, 'cloud');
  newVpc({}, stack);
  return stack;
}

describe('editionOf', () => {
  test.each([[undefined, 1], [1, 1], [2, 2], ['2', 2]])('reads %j as %d', (value, edition) => {
    expect(editionOf(stackWith(value))).toBe(edition);
  });

  test('reads cdktf.json itself for an app that is run directly, and the context comes first', () => {
    const file = JSON.stringify({ context: { [KEY]: 2 } });
    expect(editionOf(stackWith(undefined, file))).toBe(2);
    expect(editionOf(stackWith(1, file))).toBe(1);
    expect(editionOf(stackWith(undefined, '{}'))).toBe(1);
    expect(() => editionOf(stackWith(undefined, '{"context":'))).toThrow(/cdktf\.json is not valid JSON/);
  });

  test.each([0, -1, 1.5, 'two', '', true, null, [[2]]])('refuses %j', (value) => {
    expect(() => editionOf(stackWith(value))).toThrow(/^test: the context key \S+ names no edition, got .*; write "/);
  });

  test('stops a synth at an edition of a later release', () => {
    expect(() => synth(siteIn(3))).toThrow('names an edition of a later release, got 3; upgrade cdktf-sovereign');
  });
});

describe.each([
  ['a rule', { edition: 2 }, {}],
  ['one finding of an older rule', {}, { edition: 2 }],
] as const)('%s of edition 2', (_, ofRule, ofFinding) => {
  const rule: Rule = {
    id: 'no-vpc',
    severity: 'error',
    summary: 'A VPC.',
    reason: 'None is wanted.',
    cure: 'Remove it.',
    ...ofRule,
    check: ({ elements }) => elements.filter(({ type }) => type === 'cloudstack_vpc')
      .flatMap((element) => fails(element, 'is a VPC')).map((each) => ({ ...each, ...ofFinding })),
  };
  afterEach(() => {
    RULES.splice(RULES.indexOf(rule), 1);
    jest.restoreAllMocks();
  });

  test('warns at synth in edition 1, and stops it in edition 2', () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    RULES.push(rule);
    synth(siteIn());
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('is a VPC (an error from edition 2) [no-vpc]'));
    expect(() => synth(siteIn(2))).toThrow('is a VPC [no-vpc]');
  });

  test('has the same severities in the check command, where a stack without notes is of edition 1', async () => {
    const [first, second, bare] = [1, 2, 2].map((edition) => synth(siteIn(edition)));
    fs.writeFileSync(path.join(bare.dir, 'cdk.tf.json'), JSON.stringify({ ...bare.json, '//': undefined }));
    RULES.push(rule);
    const cases = [[first, 0, 'warning'], [second, 1, 'error'], [bare, 0, 'warning']] as const;
    for (const [{ dir }, code, severity] of cases) {
      const result = await cli(['check', dir, '--json']);
      expect(JSON.parse(result.stdout).findings).toEqual([expect.objectContaining({ rule: 'no-vpc', severity })]);
      expect(result.code).toBe(code);
    }
  });
});
