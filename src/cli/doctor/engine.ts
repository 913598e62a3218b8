import { spawnSync } from 'node:child_process';
import { Finding } from './finding';

/** The first with `terraform_data`, which the constructs use. */
const OLDEST = '>= 1.4.0';

export function meets(version: string, constraint: string): boolean {
  const [, operator = '=', text = ''] = /^\s*(>=|<=|!=|~>|[<>=])?\s*v?([\d.]+)/.exec(constraint) ?? [];
  const [have, want] = [version, text].map((each) => each.split('.').map(Number));
  const order = Math.sign(have.map((part, index) => part - (want[index] ?? 0)).find(Boolean) ?? 0);
  if (operator === '~>') return order >= 0 && want.slice(0, -1).every((part, index) => part === have[index]);
  return operator === '!=' ? order !== 0 : operator.includes('<=>'[order + 1]);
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
