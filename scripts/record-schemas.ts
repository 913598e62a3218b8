import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { PROVIDER_PINS } from '../src/constructs/core/provider-pins';

/**
 * Drops descriptions, which are upstream's prose. An attribute named `description` holds an object or a type, and
 * stays.
 */
function withoutProse(this: unknown, key: string, value: unknown): unknown {
  const isObjectType = Object.keys(this as object).every((sibling) => sibling !== 'description_kind');
  return !isObjectType && (key === 'description' || key === 'description_kind') ? undefined : value;
}

/** Asks Terraform for each named provider's schema, and writes its names, types and flags to `folder`. */
export function recordSchemas(names: (keyof typeof PROVIDER_PINS)[], folder: string): void {
  for (const name of names) {
    const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'schema-'));
    const terraform = (...args: string[]): string =>
      execFileSync(process.env.TERRAFORM_BINARY_NAME ?? 'terraform', args, {
        cwd,
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        env: { ...process.env, CHECKPOINT_DISABLE: '1' },
      });
    try {
      const config = { terraform: { required_providers: { [name]: PROVIDER_PINS[name] } } };
      fs.writeFileSync(path.join(cwd, 'main.tf.json'), JSON.stringify(config));
      terraform('init', '-input=false');
      const schema: unknown = JSON.parse(terraform('providers', 'schema', '-json'));
      fs.writeFileSync(path.join(folder, `${name}.json`), `${JSON.stringify(schema, withoutProse, 1)}\n`);
    } finally {
      fs.rmSync(cwd, { recursive: true, force: true });
    }
  }
}
