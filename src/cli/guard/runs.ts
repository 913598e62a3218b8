// What a plan runs besides its changes to resources: Terraform's actions, and provisioners.
import { PlanCode } from '../../analysis/model/plan-code';
import { Json, objectAt, objectsIn } from '../../analysis/model/value';
import { CliError } from '../command';
import { Change } from './changes';
import { Danger } from './dangers';
import { Warning } from './warnings';

/** An action that the plan invokes, once or more. */
export interface Invocation {
  readonly address: string;
  readonly type: string;
  /** The resources whose changes trigger it. None does if it is invoked by hand. */
  readonly triggers: string[];
}

/** What an action of each type does that may lose data. Each text completes "It ...". */
const DANGEROUS = new Map([
  ['clevercloud_database_query', 'runs SQL, which may change or drop anything in the database'],
  ['clevercloud_fsbucket_upload', 'overwrites files in a bucket'],
  ['local_command', 'runs a command, which may do anything'],
]);

const HARMLESS = ['clevercloud_application_reboot'];

export function invocationsOf(plan: Json, file: string): Invocation[] {
  const entries = plan.action_invocations ?? [];
  const unreadable = new CliError(`${file} has an action that cannot be read`);
  if (!Array.isArray(entries)) throw unreadable;
  const found = new Map<string, Invocation>();
  for (const entry of entries) {
    const { address, type } = objectAt(entry);
    if (typeof address !== 'string' || typeof type !== 'string') throw unreadable;
    const trigger = objectAt(entry, 'lifecycle_action_trigger').triggering_resource_address;
    const triggers = [...found.get(address)?.triggers ?? [], ...typeof trigger === 'string' ? [trigger] : []];
    found.set(address, { address, type, triggers: [...new Set(triggers)] });
  }
  return [...found.values()];
}

export function weighInvocations(all: Invocation[]): { dangers: Danger[]; warnings: Warning[]; harmless: string[] } {
  return {
    dangers: all.flatMap(({ address, type, triggers }) => {
      const problem = DANGEROUS.get(type);
      const cause = triggers.length > 0 ? `the change to ${triggers.join(' and to ')} triggers it` : '-invoke names it';
      return problem ? [{ address, action: 'run' as const, problem, cause, attributes: [] }] : [];
    }),
    warnings: all.filter(({ type }) => !DANGEROUS.has(type) && !HARMLESS.includes(type))
      .map(({ address }) => ({ address, message: 'is an action that this guard does not know, and may do anything' })),
    harmless: all.filter(({ type }) => HARMLESS.includes(type)).map(({ address }) => address),
  };
}

/** Whether each provisioner of a block in a stack runs at `create` or at `destroy`. */
function momentsOf(block: Json): unknown[] {
  return objectsIn(block.provisioner).flatMap(Object.values).flatMap(objectsIn).map(({ when }) => when ?? 'create');
}

/** The changes that run a provisioner. A plan does not say when one runs, nor list those of a `removed` block. */
export function provisionersOf(plan: Json, changes: Change[], stack: Json | undefined): Warning[] {
  const code = new PlanCode(plan, () => []);
  const entries = new Map(objectsIn(plan.resource_changes).map((entry) => [entry.address, entry]));
  return changes.filter(({ action }) => ['create', 'replace', 'delete'].includes(action))
    .filter(({ address, type, action }) => {
      const { module_address: module, name } = entries.get(address) as { module_address?: string; name: string };
      const local = `${type}.${name}`;
      const removals = objectsIn(stack?.removed).filter(({ from }) => from === local);
      const written = module ? [] : [objectAt(stack, 'resource', type, name), ...removals].flatMap(momentsOf);
      if (written.length === 0) return objectsIn(code.siteOf(module, local).block?.provisioners).length > 0;
      return action === 'replace' || written.includes(action === 'create' ? 'create' : 'destroy');
    })
    .map(({ address }) => ({ address, message: 'has a provisioner, which may do anything' }));
}
