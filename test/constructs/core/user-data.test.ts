import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { TerraformStack } from 'cdktf';
import * as fc from 'fast-check';
import { parse } from 'yaml';
import { UserData } from '../../../src';
import { stableGzip } from '../../../src/constructs/core/stable-gzip';
import { encodeUserData } from '../../../src/constructs/core/user-data';
import { jsonOf, refuses } from '../../support/inspect';
import { variable } from '../../support/stacks';
import { newApp, tempFolder } from '../../support/synth';

const folder = tempFolder();
const newScope = () => new TerraformStack(newApp(folder), 'test');
const encode = (userData: any) => encodeUserData(newScope(), userData, 32768).base64;
const bytesOf = (userData: UserData) => Buffer.from(encode(userData), 'base64');
const saved = (bytes: Buffer | string) => {
  fs.writeFileSync(path.join(folder, 'init.yaml'), bytes);
  return UserData.fromFile('init.yaml');
};
const sha = (data: Buffer | string) => createHash('sha256').update(data).digest('hex');
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');

describe('stableGzip', () => {
  test('is undone by zlib', () => {
    const pieces = fc.array(fc.tuple(fc.uint8Array({ maxLength: 20 }), fc.nat(300)), { maxLength: 12 });
    fc.assert(fc.property(pieces, (runs) => {
      const data = Buffer.concat(runs.flatMap(([piece, times]) => Array(times).fill(piece)));
      expect(gunzipSync(stableGzip(data)).equals(data)).toBe(true);
    }), { numRuns: 50 });
  });

  test('gives the bytes that running machines were given', () => {
    expect(sha(stableGzip(Buffer.from(lines(5000, (i) => `echo "é ${(i * i) % 977}"`)))))
      .toBe('602708c9c8b5d8dd327724491e972d51c5539a9cbd06abb23977f6d8f68524f9');
  });
});

test('text is sent as it is, even where it looks like base64 or a template', () => {
  for (const text of ['abcd', '#!/bin/sh\necho "${HOME}" %{x} \\n é\n']) {
    expect(`${bytesOf(UserData.text(text))}`).toBe(text);
  }
});

test('it is compressed only past the limit, which can be moved', () => {
  const [fits, over] = [24_576, 24_577].map((length) => 'x'.repeat(length));
  expect(`${bytesOf(UserData.text(fits))}`).toBe(fits);
  expect(`${gunzipSync(bytesOf(UserData.text(over)))}`).toBe(over);
  expect(`${bytesOf(UserData.text(over, { maxBytes: 65_536 }))}`).toBe(over);
  expect(encode(UserData.text(fits, { maxBytes: 4096 })).length).toBeLessThan(4096);
});

const CLEAN = '#cloud-config\nruncmd:\n  - echo é\n';
test.each<[string, Buffer | string]>([
  ['UTF-8', CLEAN],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['a document marker', `---\n${CLEAN}`],
  ['CRLF', CLEAN.replace(/\n/g, '\r\n')],
  ['UTF-16 LE', Buffer.from(`\ufeff${CLEAN.replace(/\n/g, '\r\n')}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
])('a file saved with %s gives the clean bytes', (_, bytes) => {
  expect(`${bytesOf(saved(bytes))}`).toBe(CLEAN);
});

test('a cloud-config is written in cloud-init\'s spelling', () => {
  const content = 'yes: "${A}"\n\u0085\u2028\u007f😀';
  const text = `${bytesOf(UserData.cloudConfig({
    packages: ['nginx'],
    packageUpgrade: true,
    sshAuthorizedKeys: ['one'],
    users: [{ name: 'ops', sshAuthorizedKeys: ['two'], sudo: true, shell: '/bin/sh' }],
    files: [{ path: '/a', content, permissions: '0600', owner: 'ops:ops' }, { path: '/b', content: '' }],
    commands: ['no'],
    extra: { timezone: 'UTC', ntp: null },
  }))}`;
  expect(text).toMatch(/^#cloud-config\n[^\u007f-\u009f\u2028]*$/);
  expect(parse(text, { version: '1.1' })).toEqual({
    packages: ['nginx'],
    package_upgrade: true,
    ssh_authorized_keys: ['one'],
    users: ['default', { name: 'ops', ssh_authorized_keys: ['two'], sudo: 'ALL=(ALL) NOPASSWD:ALL', shell: '/bin/sh' }],
    write_files: [
      { path: '/a', content, permissions: '0600', owner: 'ops:ops', defer: true }, { path: '/b', content: '' },
    ],
    runcmd: ['no'],
    timezone: 'UTC',
    ntp: null,
  });
});

test('the order of keys does not change the bytes', () => {
  const [first, second] = [{ a: 1, b: 2 }, { b: 2, a: 1 }].map((extra) => encode(UserData.cloudConfig({ extra })));
  expect(first).toBe(second);
});

test.each<[string, (stack: TerraformStack) => UserData]>([
  ['a string in text', (stack) => UserData.text(`a ${variable(stack, 'v').stringValue}`)],
  ['a number in text', (stack) => UserData.text(`a ${variable(stack, 'v').numberValue}`)],
  ['a string', (stack) => UserData.cloudConfig({ commands: [variable(stack, 'v').stringValue] })],
  ['a list', (stack) => UserData.cloudConfig({ packages: variable(stack, 'v').listValue })],
  ['a number', (stack) => UserData.cloudConfig({ extra: { n: variable(stack, 'v').numberValue } })],
  ['any value', (stack) => UserData.cloudConfig({ extra: { n: variable(stack, 'v').value } })],
])('a token as %s is left for Terraform to encode and measure', (_, make) => {
  const stack = newScope();
  const { preconditions } = encodeUserData(stack, make(stack), 500);
  const json = jsonOf(stack);
  expect(JSON.stringify([json.locals.UserDataText, json.locals.CloudConfig])).toMatch(/\$\{\S*var\.v\b/);
  expect(json.locals.UserData).toContain('base64encode(local.UserDataText)');
  expect(preconditions?.[0].condition).toBe('${length(local.UserData) <= 500}');
});

const row = (problem: string, cure: string, make: () => unknown): any =>
  ['test', 'userData', problem, cure, () => encode(make())];
const config = (settings: any) => () => UserData.cloudConfig(settings);

refuses([
  row('over the limit of 32768', 'maxBytes', () => UserData.text(lines(1000, (i) => sha(`${i}`)))),
  row('is empty', '', () => UserData.text(' ')),
  row('byte-order mark', 'fromFile', () => UserData.text(`\ufeff${CLEAN}`)),
  row('hides its type', 'remove', () => saved(`\`\`\`yaml\n${CLEAN}\`\`\`\n`)),
  row('CRLF', 'fromFile', () => UserData.text('#!/bin/sh\r\nls\r\n')),
  row('not valid YAML', '', () => saved('#cloud-config\nruncmd:\n\t- ls\n')),
  row('not one YAML mapping', '', () => UserData.text('#cloud-config\n- ls\n')),
  row('names no file', '', () => UserData.fromFile('absent.yaml')),
  row('neither UTF-8', 'save the file', () => saved(Buffer.from(CLEAN, 'latin1'))),
  row('is not a UserData', 'UserData.text', () => CLEAN),
  row('malformed packages', 'list', config({ packages: 'nginx' })),
  row('malformed files', 'path', config({ files: [{ path: '/a' }] })),
  row('not octal', '0644', config({ files: [{ path: '/a', content: '', permissions: 644 }] })),
  row('sudo that is not true or false', '', config({ users: [{ name: 'a', sudo: 'false' }] })),
  row('sets runcmd in extra too', '', config({ commands: ['a'], extra: { runcmd: ['b'] } })),
  row('YAML cannot', '', config({ extra: { when: new Date(0) } })),
  ['test', 'userData.maxBytes', '0', '', () => encode(UserData.text('a', { maxBytes: 0 }))],
]);
