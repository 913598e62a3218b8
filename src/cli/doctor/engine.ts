import { spawnSync } from 'node:child_process';
import * as semver from 'semver';
import { Finding } from './finding';

/** The first with `terraform_data`, which the constructs use. */
const OLDEST = '>= 1.4.0';

/** Whether a version meets one of Terraform's constraints. In `~>`, only the last part given may rise. */
export function meets(version: string, constraint: string): boolean {
  const [, operator = '=', text = '0'] = /^\s*(>=|<=|!=|~>|[<>=])?\s*v?([\d.]+)/.exec(constraint) ?? [];
  const wanted = semver.coerce(text)!;
  if (operator !== '~>') return semver.cmp(version, operator as semver.Operator, wanted);
  return semver.gte(version, wanted) && semver.satisfies(version, text.replace(/\d+$/, 'x'));
}

/** @param required the stack's `required_version` */
export function checkEngine(
  named: string | undefined, required: unknown, cwd: string, env: NodeJS.ProcessEnv,
): Finding {
  const programs = named ? [named] : ['terraform', 'tofu'];
  for (const program of programs) {
    const options = { cwd, env: { ...env, CHECKPOINT_DISABLE: '1' }, encoding: 'utf8', timeout: 60_000 } as const;
    const { error, stdout } = spawnSync(program, ['version'], options);
    if (error) continue;
    const [subject, version] = /(?:Terraform|OpenTofu) v(\d+\.\d+\.\d+)/.exec(stdout) ?? [];
    if (!subject) return { status: 'failed', subject: program, message: 'is neither Terraform nor OpenTofu' };
    const constraints = [...typeof required === 'string' ? required.split(',') : [], OLDEST];
    const unmet = constraints.find((each) => !meets(version, each));
    return unmet
      ? { status: 'failed', subject, message: `will not do: the stack needs ${unmet.trim()}` }
      : { status: 'ok', subject, message: 'suits the stack' };
  }
  return { status: 'failed', subject: programs.join(' or '), message: 'cannot be run; install it, or give --engine' };
}
