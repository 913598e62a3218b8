import { TerraformLocal } from 'cdktf';
import fc from 'fast-check';
import * as yaml from 'yaml';
import { Checks, Peer, Port, TalosPatch } from '../../src';
import { literal, operand } from '../../src/constructs/core/literal';
import { evaluate } from '../support/evaluate';
import { blockOf, jsonOf, local } from '../support/inspect';
import { newCluster, newStack, newVpc, variable } from '../support/stacks';
import { ENGINES } from './support/engine';

const seed = Number(process.env.SEED ?? 741078197);
const VARIABLES = { s: 'a"b\\n${c}%{d}$', n: 42, l: ['x"y', '${z}'] };
// In a sample, these two stand for a string token and a number token.
const [S, N] = ['\ue000', '\ue001'];
const PIECES = [
  ...'$$$%%{{}}""\'\\\\ \n\r\t~#&:.-n1é😀\u2028\u0001', '${', '%{', '$${', '%%{', '${HOME}', '%{ if x }', '~}',
  '\\u0024', '\r\n', '${var.s}', 'null', 'true', '//',
];
const KNOWN = ['', '${HOME}', '%{x}', '$$${a}', '$', '\\', '"', 'a\\.b', 'no', '010', '1e3', '\r$${', '$\r'];

function samples(count: number, tokens: boolean): string[] {
  const piece = fc.constantFrom(...PIECES, ...(tokens ? [S, S, S, N] : []));
  const texts = fc.sample(fc.array(piece, { maxLength: 9 }), { numRuns: count, seed }).map((parts) => parts.join(''));
  return [...KNOWN, ...texts];
}

function setUp() {
  const stack = newStack();
  const [s, n, l] = [variable(stack, 's'), variable(stack, 'n', 'number'), variable(stack, 'l', 'list(string)')];
  const fill = (text: string, string: string, number: number) =>
    text.replaceAll(S, () => string).replaceAll(N, `${number}`);
  const [stringToken, numberToken] = [s.stringValue, n.numberValue];
  return {
    stack,
    tokens: { s: stringToken, n: numberToken, l: l.listValue },
    written: (text: string) => fill(text, stringToken, numberToken),
    meant: (text: string) => fill(text, VARIABLES.s, VARIABLES.n),
  };
}

/** Compares lists item by item, and shows the shortest few that differ. */
function expectSame(got: unknown[], wanted: unknown[]): void {
  expect(got).toHaveLength(wanted.length);
  const wrong = wanted.map((item, index) => JSON.stringify({ wanted: item, got: got[index] }))
    .filter((_, index) => got[index] !== wanted[index]);
  expect(wrong.sort((a, b) => a.length - b.length).slice(0, 8)).toEqual([]);
}

describe.each(ENGINES)(`%s, with SEED=${seed}`, (engine) => {
  test.each([['plain text', false], ['text with tokens', true]])('literal() keeps %s', async (_, tokens) => {
    const { stack, written, meant } = setUp();
    const texts = samples(3000, tokens);
    new TerraformLocal(stack, 'texts', texts.map((text) => literal(written(text))));
    expectSame(await evaluate(engine, jsonOf(stack), '${local.texts}', VARIABLES), texts.map(meant));
  });

  test('operand() keeps text inside an expression', async () => {
    const { stack, written, meant } = setUp();
    const texts = [S, N, ...samples(1000, false)];
    new TerraformLocal(stack, 'texts', texts.map((text) => `\${[${operand(written(text))}][0]}`));
    expectSame(await evaluate(engine, jsonOf(stack), '${local.texts}', VARIABLES), texts.map(meant));
  });

  test('patches, Helm values and descriptions arrive as written', async () => {
    const { stack, tokens, written, meant } = setUp();
    const texts = samples(400, true);
    const tree = (text: (sample: string) => string, values: object) => ({
      ...values,
      texts: texts.map(text),
      keys: texts.map((key, index) => ({ [text(`k${key}`)]: index })),
      odd: { 'a.b/c': null, 'camelCase': [null, 0, -1.5, false, '', [], {}], '//': 'not a comment' },
    });
    const values = tree(written, tokens);
    const lines = texts.filter((text) => !/[\r\u2028]/.test(text)).join('\n').replace(/^/gm, '# ');
    const document = `debug: true\r\n${lines}\n`;
    // eslint-disable-next-line no-control-regex
    const descriptions = texts.filter((text) => /^[^~\t\u0001]+$/.test(text));

    const patches = [TalosPatch.fromObject({ machine: { env: values } }), TalosPatch.fromYaml(written(document))];
    const cluster = newCluster({ patches }, newVpc({}, stack));
    const chart = cluster.addHelmChart('c', {
      chart: 'oci://example.com/c', version: '1.0.0', values, valuesYaml: written(document),
    });
    const { acl } = newVpc({}, stack, 'other').addTier('web', { cidr: '10.0.1.0/24' });
    Checks.of(acl).acknowledge('admin-port-open', 'the ports only tell the rules apart');
    descriptions.forEach((text, index) => acl.allowIngress(Peer.anyIpv4(), Port.tcp(index + 1), written(text)));

    const json = jsonOf(stack);
    const [[patchObject, patchText], [valuesText, valuesObject], described, name] = await evaluate(engine, json, [
      local(json, 'k8s_cp_Patches').slice(-2),
      blockOf(json, chart.resource).values,
      blockOf(json, acl.rulesResource).rule.slice(0, -1).map((rule: any) => rule.description),
      blockOf(json, acl.resource).name,
    ], VARIABLES);
    expectSame(described, descriptions.map(meant));
    expect(name).toMatch(/^test-other-web-[0-9a-f]{12}-[0-9a-f]{12}$/);
    for (const text of [patchText, valuesText]) expectSame(text.split('\n'), meant(document).split('\n'));
    for (const arrived of [yaml.parse(patchObject).machine.env, yaml.parse(valuesObject)]) {
      expectSame(arrived.texts, texts.map(meant));
      expect(arrived).toEqual(tree(meant, VARIABLES));
    }
  });

  test('the engine itself composes Unicode to NFC, which no escape prevents but YAML can', async () => {
    const texts = ['e\u0301', '"e\\u0301"'];
    const [direct, escaped] = await evaluate(engine, {}, texts.map(literal));
    expect([direct, yaml.parse(escaped)]).toEqual(['\u00e9', 'e\u0301']);
  });
});
