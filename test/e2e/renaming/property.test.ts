import { linesIn, refusalOf } from '../../support/editing';
import { synth } from '../../support/synth';
import { effectsOf } from '../cluster/deployment';
import { Engine } from '../support/engine';
import { needsProvider } from '../support/providers';
import { build, Part, Program, START } from './program';
import { Edit, picker, randomEdit } from './random-edits';
import { movesByHand, Site } from './site';

// For a longer run: SOVEREIGN_EDIT_SEED=7 SOVEREIGN_EDIT_COUNT=60 SOVEREIGN_EDIT_ENGINE=tofu
const SEED = Number(process.env.SOVEREIGN_EDIT_SEED ?? 7);
const COUNT = Number(process.env.SOVEREIGN_EDIT_COUNT ?? 12);
const ENGINE = (process.env.SOVEREIGN_EDIT_ENGINE ?? 'terraform') as Engine;

needsProvider('talos').describe('a protected stack that is edited at random', () => {
  const site = new Site();
  let program = START;
  beforeAll(() => site.open(ENGINE));
  afterAll(() => site.close());

  function react({ program: next, reaction }: Edit): Program {
    if (reaction === 'copy the line') return { ...next, lines: [...next.lines, ...linesIn(site.refusal(next))] };
    if (reaction !== 'move by hand' || refusalOf(() => synth(build(next)))) return next;
    return { ...next, moved: [...next.moved, ...movesByHand(program, next)] };
  }

  test(`loses nothing that is protected in ${COUNT} random edits from seed ${SEED}`, async () => {
    const pick = picker(SEED);
    const story: string[] = [];
    for (let step = 1; step <= COUNT; step++) {
      const [before, revert] = [await site.valuables(), site.commit()];
      const edit = randomEdit(program, pick, step);
      const next = react(edit);
      let outcome = 'refused at synth';
      if (!site.refusal(next)) {
        await site.load(next);
        const { code } = await site.workspace.run(['plan', '-out=edit.tfplan']);
        outcome = 'refused at plan';
        if (code === 0) {
          const { nodes } = await effectsOf(site.sandbox, async () => {
            const result = await site.workspace.run(['apply', 'edit.tfplan']);
            outcome = result.code === 0 ? 'applied' : `failed at apply (${/Error: .*/.exec(result.output)})`;
            return result;
          });
          // Lowering the count asks for the highest control planes to go.
          const reset = nodes('Reset').filter((name) => Number(/-cp-(\d)$/.exec(name)?.[1]) <= next.controlPlanes);
          expect({ story, edit: edit.title, reset }).toEqual({ story, edit: edit.title, reset: [] });
        }
      }
      story.push(`${edit.title}: ${outcome}`);
      if (process.env.SOVEREIGN_EDIT_COUNT) process.stdout.write(`${step}. ${story.at(-1)}\n`);

      const after = await site.valuables();
      const lost = (Object.keys(before) as Part[]).filter((part) => !program.unprotected.includes(part))
        .flatMap((part) => before[part]!.filter((id) => !after[part]!.includes(id)).map((id) => `${part} ${id}`));
      expect({ story, lost }).toEqual({ story, lost: [] });
      // A failed apply has made its moves, and every plan after a revert of those would be refused.
      if (outcome === 'applied' || (edit.reaction && outcome.startsWith('failed'))) program = next;
      else revert();
    }
    expect(story).toEqual(expect.arrayContaining([/applied$/, /refused/].map((each) => expect.stringMatching(each))));
  }, Math.max(900, COUNT * 120) * 1000);
});
