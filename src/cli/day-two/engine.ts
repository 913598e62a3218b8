import * as fs from 'node:fs';
import * as path from 'node:path';
import { CliError } from '../command';
import { Programs } from './programs';
import { pushCommand, unsavedStateIn } from './unsaved-state';

export type Attributes = Record<string, unknown>;

/** The attributes of each managed resource that has neither count nor for_each, by address. */
export type State = Map<string, Attributes>;

export interface Change {
  readonly address: string;
  readonly type: string;
  /** `create`, `update`, `delete`, or two of them for a replacement. */
  readonly actions: string[];
}

export interface SavedPlan {
  readonly file: string;
  readonly changes: Change[];
}

interface RawState {
  resources?: { mode: string; module?: string; type: string; name: string; instances: RawInstance[] }[];
}

interface RawInstance {
  index_key?: unknown;
  deposed?: string;
  attributes: Attributes;
}

interface RawPlan {
  resource_changes?: { address: string; mode: string; type: string; change: { actions: string[] } }[];
}

const QUIET = ['-input=false', '-no-color'];

/** Runs Terraform or OpenTofu in a synthesized stack's folder. */
export class Engine {
  private plans = 0;
  private folder = '.';

  constructor(
    private readonly programs: Programs, private readonly binary: string, private readonly variables: string[],
  ) {}

  /** Refuses while a state is unsaved: a run would start from the older one, and could overwrite the file. */
  public async init(folder: string): Promise<void> {
    this.folder = folder;
    this.stopIfUnsaved();
    if (!fs.existsSync(path.join(folder, '.terraform'))) await this.run(['init', ...QUIET]);
  }

  public async state(): Promise<State> {
    const { resources = [] }: RawState = this.parse(await this.run(['state', 'pull']) || '{}');
    return new Map(resources
      .filter(({ mode, module }) => mode === 'managed' && module === undefined)
      .flatMap(({ type, name, instances }) => instances
        .filter((instance) => instance.index_key === undefined && instance.deposed === undefined)
        .map(({ attributes }): [string, Attributes] => [`${type}.${name}`, attributes])));
  }

  /** The value of a template that may name variables. */
  public async evaluate(template: string): Promise<string> {
    if (!/[$%]\{/.test(template)) return template;
    const answer = await this.run(['console', ...this.variables], `"${template}"\n`);
    const value = /^"(.*)"$/m.exec(answer)?.[1];
    if (value === undefined) throw new CliError(`${template} is sensitive or not known yet`);
    return value;
  }

  /** Plans only `targets` and what they depend on. */
  public async plan(targets: string[], replace: string[] = []): Promise<SavedPlan> {
    const file = path.join(this.programs.folder, `${++this.plans}.tfplan`);
    const scope = [...targets.map((each) => `-target=${each}`), ...replace.map((each) => `-replace=${each}`)];
    await this.run(['plan', ...QUIET, ...this.variables, ...scope, `-out=${file}`]);
    const plan: RawPlan = this.parse(await this.run(['show', '-json', file]));
    const changes = (plan.resource_changes ?? [])
      .filter(({ mode, change }) => mode === 'managed' && change.actions.join() !== 'no-op')
      .map(({ address, type, change }) => ({ address, type, actions: change.actions }));
    return { file, changes };
  }

  public async apply({ file }: SavedPlan): Promise<void> {
    try {
      await this.run(['apply', ...QUIET, file]);
    } catch (error) {
      const unsaved = unsavedStateIn(this.folder);
      // The engine lets everyone read it.
      if (unsaved) fs.chmodSync(unsaved, 0o600);
      this.stopIfUnsaved(`${(error as Error).message}\n`);
      throw error;
    }
  }

  public async forget(address: string): Promise<void> {
    await this.run(['state', 'rm', address]);
  }

  private stopIfUnsaved(cause = ''): void {
    const file = unsavedStateIn(this.folder);
    if (file === undefined) return;
    throw new CliError(`${cause}an apply could not save the state, and ${file} is its only copy; mend the store, `
      + `and push it before anything else:\n  ${pushCommand(this.folder, this.binary)}`);
  }

  private async run(args: string[], input?: string): Promise<string> {
    const { ok, stdout, complaint } = await this.programs.run(this.binary, args, { input });
    if (!ok) throw new CliError(`${path.basename(this.binary)} ${args[0]} failed: ${complaint}`);
    return stdout.trim();
  }

  /** Parses the engine's JSON. The parser's own error would quote the text, which holds secrets. */
  private parse<T>(text: string): T {
    try {
      return JSON.parse(text);
    } catch {
      throw new CliError(`${this.binary} printed something other than JSON`);
    }
  }
}

/** Refuses a plan that does anything but what is expected. */
export function requireOnly(plan: SavedPlan, expected: (change: Change) => boolean): SavedPlan {
  const others = plan.changes.filter((change) => !expected(change))
    .map(({ address, actions }) => `${actions.length > 1 ? 'replace' : actions[0]} ${address}`);
  if (others.length > 0) {
    throw new CliError(`the plan would also ${others.join(', ')}; apply or undo the other edits first`);
  }
  return plan;
}
