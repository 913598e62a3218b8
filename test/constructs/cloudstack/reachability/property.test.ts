import { Testing } from 'cdktf';
import fc from 'fast-check';
import { SANDBOX_CLOUD, startCloudStack } from '../../../../sandbox/cloudstack';
import { deploy } from './deploy';
import { build, compare, layouts, PUBLIC_PREFIX } from './random-stacks';

// For a longer run: SOVEREIGN_REACH_SEED=2 SOVEREIGN_REACH_COUNT=1000
const seed = Number(process.env.SOVEREIGN_REACH_SEED ?? 1);
const numRuns = Number(process.env.SOVEREIGN_REACH_COUNT ?? 20);

test('Reachability and the packet model agree on random stacks', async () => {
  const total = { open: 0, closed: 0, unknown: 0, entrances: 0 };
  await fc.assert(fc.asyncProperty(layouts, async (layout) => {
    const made = build(layout);
    const cloud = await startCloudStack({ ...SANDBOX_CLOUD, publicPrefix: PUBLIC_PREFIX });
    try {
      await deploy(cloud, JSON.parse(Testing.synth(made.stack)));
      const { faults, counts } = compare(made, cloud.state);
      expect(faults).toEqual([]);
      for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += counts[key];
    } finally {
      await cloud.stop();
    }
  }), { seed, numRuns, endOnFailure: true });

  // To answer "unknown" every time would contradict nothing.
  const answers = total.open + total.closed + total.unknown;
  expect(total.unknown / answers).toBeLessThan(0.05);
  expect(Math.min(total.open, total.closed) / answers).toBeGreaterThan(0.1);
  expect(total.entrances).toBeGreaterThan(numRuns / 2);
}, 1_800_000);
