import { parentOf, Part, PARTS, pathOf, Program } from './program';

/** What the user does about a rename: nothing, declare it, copy the error's line, or move what the record lists. */
export type Reaction = 'nothing' | 'declare' | 'copy the line' | 'move by hand';

export interface Edit {
  title: string;
  program: Program;
  reaction?: Reaction;
}

type Pick = <T>(choices: readonly T[]) => T;

/** Mulberry32. */
export function picker(seed: number): Pick {
  let state = seed;
  return (choices) => {
    state = (state + 0x6D2B79F5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return choices[((mixed ^ (mixed >>> 14)) >>> 0) % choices.length];
  };
}

const REACTIONS: Reaction[] = ['nothing', 'declare', 'copy the line', 'copy the line', 'move by hand'];

const SIZES: Partial<Program>[] = [
  { controlPlanes: 1 }, { controlPlanes: 3 }, { workers: 1 }, { workers: 2 }, { volumeGib: 2 }, { volumeGib: 8 },
  { machineDiskGib: 12 }, { machineDiskGib: 8 },
];

const PROPS: Partial<Program>[] = [
  { tierCidr: '10.0.2.0/24' }, { vpcCidr: '10.0.0.0/17' }, { chartNamespace: 'other' }, { releaseName: 'other' },
  { clusterName: 'other' }, { diskOffering: 'Small' }, { ingressPort: 8443 },
];

/** @param step makes new ids unique */
export function randomEdit(program: Program, pick: Pick, step: number): Edit {
  const present = PARTS.filter((part) => program.ids[part] && program.ids[parentOf(part) ?? part]);
  const withId = (part: Part, id?: string): Program => ({ ...program, ids: { ...program.ids, [part]: id } });
  const relocate = (verb: string, part: Part, id: string): Edit => {
    const [next, reaction] = [withId(part, id), pick(REACTIONS)];
    if (reaction === 'declare') next.lines = [...next.lines, [pathOf(program, part), pathOf(next, part)]];
    return { title: `${verb} ${part} to ${id}, and ${reaction}`, program: next, reaction };
  };
  const change = (choices: Partial<Program>[]): Edit => {
    const changes = pick(choices.filter((each) =>
      Object.entries(each).some(([key, value]) => program[key as keyof Program] !== value)));
    return { title: `set ${JSON.stringify(changes)}`, program: { ...program, ...changes } };
  };
  const removable = present.filter((part) => part !== 'vpc' && part !== 'tier');
  const rename = (): Edit => relocate('rename', pick(present), `n${step}`);

  return pick<() => Edit>([
    rename,
    rename,
    () => {
      const part = pick(present.filter((each) => !parentOf(each)));
      return relocate('move', part, `g${step}/${program.ids[part]!.split('/').pop()}`);
    },
    () => {
      const part = pick(removable);
      const next = withId(part);
      // A user deletes the lines about a construct together with it.
      const lines = program.lines.filter(([, to]) => !`${to}/`.startsWith(`${pathOf(program, part)}/`));
      return { title: `remove ${part}`, program: { ...next, lines } };
    },
    () => {
      const part = pick(['ingress', 'manifest', 'chart', 'machine', 'volume'] as const);
      return { title: `unprotect ${part}`, program: { ...program, unprotected: [...program.unprotected, part] } };
    },
    () => change(SIZES),
    () => change(PROPS),
  ])();
}
