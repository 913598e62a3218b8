import { newVpc } from '../../support/stacks';
import { CLEAN, doctor, fails, newCloud, warns } from './support';

const ENFORCE = 'enforce.post.requests.and.timestamps';

test.each([
  [0, false, CLEAN],
  [0, true, CLEAN],
  [-60, true, CLEAN],
  [60, true, fails(/clock is ahead of .* has enforce.post.requests.and.timestamps on .* NTP/)],
  [600, true, fails('clock is ahead of')],
  [60, false, warns(/clock is more than 5 seconds ahead .* turned enforce.post.requests.and.timestamps on/)],
  [-600, false, warns('clock is more than 7 minutes behind')],
  [-600, true, warns('clock is more than 7 minutes behind')],
  [-1000, false, fails('clock is more than 15 minutes behind')],
])('a clock that is %i s fast, with timestamps enforced: %s', async (seconds, enforced, outcome) => {
  const cloud = await newCloud({ clockOffsetMs: -seconds * 1000, settings: { [ENFORCE]: enforced } });
  const result = await doctor(cloud, newVpc());
  expect(result).toMatchObject(outcome);
  expect(result.ok).toContain('zone "zone-1" exists');
});

test('finds a clock that is a fraction of a second fast, with which the provider fails only some calls', async () => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2026-01-01T00:00:00.100Z'));
  const cloud = await newCloud({ clockOffsetMs: -50, settings: { [ENFORCE]: true } });
  expect(await doctor(cloud, newVpc())).toMatchObject(fails('clock is ahead of'));
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2026-01-01T00:00:00.900Z'));
  expect(await doctor(cloud, newVpc())).toMatchObject(fails('clock is ahead of'));
});

test('names the clock among the suspects when it is too far out to be told from a wrong key', async () => {
  const cloud = await newCloud({ clockOffsetMs: -3_600_000, settings: { [ENFORCE]: true } });
  expect(await doctor(cloud, newVpc())).toMatchObject(fails('check both keys, their role and this clock'));
});
