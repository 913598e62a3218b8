import * as fs from 'node:fs';
import * as path from 'node:path';
import { Testing } from 'cdktf';
import fc from 'fast-check';
import { build, compare, layouts } from '../../constructs/cloudstack/reachability/random-stacks';
import { tempFolder } from '../../support/synth';
import { Site } from '../cloudstack/site';

const LAYOUTS = fc.sample(layouts.filter(({ routes, rules }) => routes.length > 2 && rules.length > 8), {
  seed: 1, numRuns: 2,
});

test.each([0, 1])('Reachability and the packet model agree on random stack %i, as the provider applies it', (index) =>
  Site.run('tofu', async (site) => {
    // A machine waits for its tier's ACL, so rules that name machines can make a cycle that no engine applies.
    const rules = LAYOUTS[index].rules.filter(({ peer }) => typeof peer === 'string');
    const made = build({ ...LAYOUTS[index], rules });
    // A random stack may well break our rules, which a whole synth would refuse.
    const folder = tempFolder();
    fs.writeFileSync(path.join(folder, 'cdk.tf.json'), Testing.synth(made.stack));
    await site.workspace.load(folder);
    await site.workspace.apply('-parallelism=30');
    const { faults, counts } = compare(made, site.state);
    expect(faults).toEqual([]);
    expect(Math.min(counts.open, counts.closed, counts.entrances)).toBeGreaterThan(0);
  }));
