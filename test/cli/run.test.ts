import * as fs from 'node:fs';
import * as path from 'node:path';
import { Command } from '../../src/cli/command';
import { readJsonObject } from '../../src/cli/files';
import { tempFolder } from '../support/synth';
import { cli } from './support';

const count: Command = {
  name: 'count',
  summary: 'Count the keys of a file',
  operands: ['FILE'],
  options: { most: { value: 'N', help: 'How many are fine' }, skip: { value: 'KEY', repeatable: true, help: 'Skip' } },
  run({ operands, cwd, option, options, paint, progress }) {
    const keys = Object.keys(readJsonObject(path.resolve(cwd, operands[0])))
      .filter((key) => !options('skip').includes(key));
    progress('counting');
    return { ok: keys.length <= Number(option('most') ?? 9), text: paint('red', `${keys.length} keys`), json: keys };
  },
};

const cwd = tempFolder();
fs.writeFileSync(path.join(cwd, 'good.json'), '{"a":1,"b":2,"c":3}');
fs.writeFileSync(path.join(cwd, 'bad.json'), '{"password": hunter2');
fs.writeFileSync(path.join(cwd, 'list.json'), '[]');
const run = (line: string, options = {}) =>
  cli(line.split(' ').filter(Boolean), { cwd, commands: [count], ...options });

test('the result goes to standard output, and progress to standard error', async () => {
  expect(await run('count good.json')).toMatchObject({ code: 0, stdout: '3 keys\n', stderr: 'counting\n' });
});

test('findings exit with 1, also as JSON', async () => {
  const { code, stdout } = await run('count good.json --most 0 --skip a --skip b --json');
  expect([code, JSON.parse(stdout)]).toEqual([1, ['c']]);
});

test('colour appears only on a terminal that wants it', async () => {
  expect((await run('count good.json', { terminal: true })).stdout).toBe('\u001b[31m3 keys\u001b[0m\n');
  expect((await run('count good.json', { terminal: true, env: { NO_COLOR: '1' } })).stdout).toBe('3 keys\n');
});

test('help lists the commands, and each one its options', async () => {
  expect(await run('--help')).toMatchObject({ code: 0, stdout: expect.stringContaining('count  Count the keys') });
  const { code, stdout } = await run('count --help');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Usage: cdktf-sovereign count FILE \[options\].*--most N.*--json/s);
});

test.each([
  ['', 'name a command'],
  ['cuont', '"cuont" is not a command'],
  ['count', 'count needs FILE'],
  ['count good.json more', 'does not take "more"'],
  ['count good.json --nope', '--nope'],
  ['count good.json --most', '--most'],
  ['count good.json --most 1 --most 2', 'only once'],
  ['count missing.json', 'missing.json does not exist'],
  ['count .', 'cannot be read'],
  ['count bad.json', 'bad.json is not valid JSON'],
  ['count list.json', 'does not hold a JSON object'],
])('"%s" exits with 2 and one line', async (line, message) => {
  const { code, stdout, stderr } = await run(line);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^cdktf-sovereign: .*\n$/);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('hunter2');
});
