import { HOW_TO_GET_PROVIDERS, type Mirror, type ProgramName, type ProviderName } from '../../../sandbox/tools';
import type { Toolbox } from './global-setup';

function toolbox(): Toolbox {
  const json = process.env.SOVEREIGN_E2E_TOOLBOX;
  if (!json) throw new Error('End-to-end tests need their global setup: run `npx jest -c jest.e2e.config.json`');
  return JSON.parse(json);
}

export function mirror(): Mirror {
  return toolbox().mirror;
}

/** The path of a program. Throws what went wrong if it could not be installed. */
export function program(name: ProgramName): string {
  const found = toolbox().programs[name] ?? { error: `The global setup does not provide ${name}` };
  if ('error' in found) throw new Error(found.error);
  return found.path;
}

/** `describe` and `test` for what must apply on the real provider. */
export function needsProvider(name: ProviderName): { describe: jest.Describe; test: jest.It } {
  if (mirror().providers[name].real) return { describe, test };
  // skip-reporter.js looks for these words.
  const mark = (title: unknown) => `${title} [needs the ${name} provider]`;
  const refuse = () => {
    throw new Error(`SOVEREIGN_REQUIRE_PROVIDERS is set, and the ${name} provider is absent: ${HOW_TO_GET_PROVIDERS}`);
  };
  const variant = (skip: any): any => {
    const required = process.env.SOVEREIGN_REQUIRE_PROVIDERS === '1';
    const [declare, body] = required ? [test, refuse] : [skip, undefined];
    const one = (title: unknown, fn: unknown) => declare(mark(title), body ?? fn);
    const each = (...table: unknown[]) => (title: unknown, fn: unknown) =>
      declare.each(...table)(mark(title), body ?? fn);
    return Object.assign(one, { each, concurrent: one, only: one, failing: one, skip, todo: test.todo });
  };
  return { describe: variant(describe.skip), test: variant(test.skip) };
}
