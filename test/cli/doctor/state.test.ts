import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import { S3StateBackend } from '../../../src';
import { synthStack } from '../../support/synth';
import { cli } from '../support';
import { engine } from './support';

const CURE = 'AWS_REQUEST_CHECKSUM_CALCULATION';
const STORES = {
  other: (stack: TerraformStack) => new S3StateBackend(stack, { bucket: 'b', key: 'k', endpoint: 'https://127.0.0.1' }),
  cellar: (stack: TerraformStack) => S3StateBackend.cellar(stack, { bucket: 'b', keyPrefix: 'k' }),
  local: () => undefined,
};

async function doctor(cwd: string, version: string, value?: string) {
  const env = { ...engine('terraform', version), AWS_ACCESS_KEY_ID: 'x', ...value && { [CURE]: value } };
  const { code, stdout } = await cli(['doctor', '--json', '--skip-images'], { cwd, env });
  return { code, found: JSON.parse(stdout).findings.filter(({ status }: any) => status !== 'ok') };
}

test.each([
  ['other', undefined, 'warning', 0],
  ['other', 'when_supported', 'warning', 0],
  ['cellar', undefined, 'failed', 1],
] as const)('Terraform on the %s store with the checksum setting %s: %s', async (store, value, status, code) => {
  expect(await doctor(synthStack(STORES[store]).dir, 'Terraform v1.15.5', value)).toMatchObject({
    code, found: [{ status, message: expect.stringContaining(`export ${CURE}=when_required`) }],
  });
});

test.each([
  ['cellar', 'Terraform v1.15.5', 'when_required'],
  ['cellar', 'Terraform v1.15.5', 'WHEN_REQUIRED'],
  ['cellar', 'Terraform v1.10.5', undefined],
  ['cellar', 'OpenTofu v1.11.5', undefined],
  ['local', 'Terraform v1.15.5', undefined],
] as const)('the %s store passes with %s and the checksum setting %s', async (store, version, value) => {
  expect(await doctor(synthStack(STORES[store]).dir, version, value)).toEqual({ code: 0, found: [] });
});

test('a state that was not saved fails, with the command that pushes it', async () => {
  const { dir } = synthStack(STORES.other);
  fs.writeFileSync(path.join(dir, 'errored.tfstate'), '{}');
  expect(await doctor(dir, 'OpenTofu v1.11.5')).toMatchObject({
    code: 1, found: [{ message: expect.stringContaining('tofu state push errored.tfstate') }],
  });
});
