import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack, TerraformVariable, Token } from 'cdktf';
import { TalosMetalCluster, TalosPatch } from '../../../src';
import { newStack } from '../../support/stacks';
import { synth, tempFolder } from '../../support/synth';
import { ADD, newMetalCluster } from './addons/fixture';

const S = 'Z_7hunter';
const MACHINE = { name: 'one', address: '10.0.1.11', installDisk: '/dev/sda' };
const SECRET = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, stringData: { a: S } };

/** Untyped, so that tests can get them wrong. */
const metal = (props: any) => new TalosMetalCluster(newStack(), 'metal', {
  talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0', controlPlanes: [MACHINE], ...props,
});
const patch = (make: 'fromObject' | 'fromYaml' | 'fromFile', given: any) =>
  metal({ patches: [TalosPatch[make](given)] });
const chart = (options: any) =>
  newMetalCluster().addHelmChart('c', { chart: 'oci://127.0.0.1/c', version: '1.0.0', ...options });
const manifest = (options: any) => newMetalCluster().addManifest('m', options);
const application = (source: any) => ADD.application(newMetalCluster(), { source });

function file(text: string) {
  const name = path.join(tempFolder(), 'file.yaml');
  fs.writeFileSync(name, text);
  return name;
}

function errorOf(mistake: () => any): string {
  try {
    synth(TerraformStack.of(mistake()));
  } catch (error) {
    const { message, stack } = error as Error;
    expect(stack).not.toMatch(/Z_|hunter|87654321/);
    return message;
  }
  return 'nothing was refused';
}

const TEXTS: Record<string, (text: string) => unknown> = {
  'patches[0]': (text) => patch('fromYaml', text),
  'patches[0] ': (text) => patch('fromFile', file(text)),
  'valuesYaml': (valuesYaml) => chart({ valuesYaml }),
  'valuesFile': (text) => chart({ valuesFile: file(text) }),
  'yaml': (yaml) => manifest({ yaml }),
  'files': (text) => manifest({ files: [file(text)] }),
};

test.each([
  `password: *${S}`, `password: |${S}`, `password: >${S}`, `password: "\\${S}"`, `password: "\\U${S}"`,
  `password: !${S}!a b`, `password: !${S}! b`, `password: @${S}`, `password: "${S}`, `password: "a"${S}`,
  `password: ${S}: a`, `password: [${S}`, `] ${S}`, `\tpassword: ${S}`, `b: {${S}: 1, ${S}: 2}`,
  `b: !!omap [${S}: 1, ${S}: 2]`, `password: &${S} &${S} a`,
])('the YAML fault in %j is placed, and not quoted', (line) => {
  for (const [prop, give] of Object.entries(TEXTS)) {
    expect(errorOf(() => give(`a: ${S}\n${line}`))).toContain(`: ${prop.trim()} is not valid YAML (`);
    expect(errorOf(() => give(`a: ${S}\n${line}`))).toMatch(/ at line 2, column \d+\)/);
  }
});

test('a fault that the parser does not place names its document', () => {
  expect(errorOf(() => chart({ valuesYaml: `a: 1\n---\n<<: ${S}` }))).toContain('in the document at line 2');
});

test('text that holds the token of a whole list is not quoted', () => {
  const [token] = new TerraformVariable(newStack(), 'v', {}).listValue;
  for (const give of Object.values(TEXTS)) {
    expect(errorOf(() => give(`machine: {token: ${S}}\ndebug: "${token}"`))).toContain('whole list at line 2');
  }
});

test('a whole list, and tokens of numbers in a list, still resolve', () => {
  const cluster = newMetalCluster();
  const { value } = new TerraformVariable(TerraformStack.of(cluster), 'v', {});
  const values = { a: Token.asList(value), b: [Token.asNumber(value), 1], c: Token.asStringMap(value) };
  cluster.addHelmChart('c', { chart: 'oci://127.0.0.1/c', version: '1.0.0', values });
  expect(Object.values(synth(TerraformStack.of(cluster)).json.locals))
    .toContainEqual({ a: '${var.v}', b: ['${var.v}', 1], c: '${var.v}' });
});

test.each([S, `- ${S}`, `a: ${S}\n---\na: ${S}`, '87654321'])('text of the wrong shape, %j, is not quoted', (text) => {
  for (const [prop, give] of Object.entries(TEXTS)) expect(errorOf(() => give(text))).toContain(`: ${prop.trim()} `);
});

describe.each<[string, unknown]>([
  ['text', `password: ${S}`],
  ['long text', `password: ${S}\n`.repeat(500)],
  ['JSON', `{"password":"${S}"}`],
  ['text with a NUL', `${S}\0`],
  ['a number', 87654321],
  ['a list', [{ a: S }, S]],
  ['a list of text', [`password: ${S}`]],
  ['an object', { a: S, b: NaN }],
  ['a buffer', Buffer.from(S)],
  ['a map', new Map([['a', S]])],
  ['a boxed string', Object(S)],
  ['a function', { [S]: () => 1 }[S]],
  ['a patch', [[TalosPatch.fromYaml(S)]]],
])('%s where it does not belong', (_, given) => {
  test.each<[string, () => unknown]>([
    ['patches', () => metal({ patches: given })],
    ['patches[0]', () => metal({ patches: [given] })],
    ['patches[0]', () => patch('fromObject', given)],
    ['patches[0]', () => patch('fromYaml', given)],
    ['patches[0]', () => patch('fromFile', given)],
    ['controlPlanes', () => metal({ controlPlanes: { patches: given } })],
    ['values', () => chart({ values: { a: given, b: NaN } })],
    ['values', () => chart({ values: [given] })],
    ['valuesYaml', () => chart({ valuesYaml: [given] })],
    ['valuesFile', () => chart({ valuesFile: given })],
    ['objects', () => manifest({ objects: given })],
    ['yaml', () => manifest({ yaml: given })],
    ['files', () => manifest({ files: given })],
    ['files', () => manifest({ files: [given] })],
    ['options', () => manifest([given])],
    ['source.helmValues', () => application({ repoUrl: 'a', path: '.', helmValues: [given] })],
    ['source.helmValues', () => application({ repoUrl: 'a', path: '.', helmValues: { a: given, b: NaN } })],
    ['source', () => application([{ helmValues: given }])],
  ])('is not shown by %s', (prop, mistake) => {
    expect(errorOf(mistake)).toContain(`: ${prop}`);
  });
});

test.each<[string, () => unknown]>([
  ['the key "machine.certSans"', () => patch('fromObject', { machine: { token: S, certSans: [S] } })],
  ['key 2 of "machine"', () => patch('fromYaml', `machine: {type: a, token:${S}}`)],
  ['key 2 of "machine"', () => patch('fromYaml', 'machine: {token: a,hunter}')],
  ['key 1 of the top level', () => patch('fromYaml', `${S}: a`)],
  ['document 2', () => patch('fromYaml', `debug: true\n---\nkind: ${S}`)],
  ['documents 1 and 2', () => patch('fromYaml', `---\n{apiVersion: a, kind: ${S}, name: ${S}}\n`.repeat(2))],
  ['at .machine.env.B', () => patch('fromObject', { machine: { env: { A: S, B: NaN } } })],
  ['"absent.yaml"', () => chart({ valuesFile: 'absent.yaml' })],
  ['"my values/a (1).yaml"', () => patch('fromFile', 'my values/a (1).yaml')],
  ['item 1', () => manifest({ objects: [SECRET, { ...SECRET, kind: undefined }] })],
  ['options must be an object', () => manifest(`password: ${S}`)],
  ['manifest id', () => newMetalCluster().addManifest(SECRET as any, {})],
])('an error still says where: %s', (place, mistake) => {
  expect(errorOf(mistake)).toContain(place);
});

test.each<[string, (variable: TerraformVariable) => unknown]>([
  ['list', ({ listValue }) => [...listValue, S]],
  ['list of numbers', (variable) => [...Token.asNumberList(variable.value), 87654321]],
  ['map', (variable) => ({ ...Token.asStringMap(variable.value), a: S })],
  ['list in text', ({ listValue }) => `${S} ${listValue[0]}`],
])('values beside the token of a whole %s are not shown', (_, mix) => {
  expect(errorOf(() => {
    const cluster = newMetalCluster();
    const values = { args: mix(new TerraformVariable(TerraformStack.of(cluster), 'v', {})) };
    return cluster.addHelmChart('c', { chart: 'oci://127.0.0.1/c', version: '1.0.0', values });
  })).toMatch(/: values .* at \.args/);
});
