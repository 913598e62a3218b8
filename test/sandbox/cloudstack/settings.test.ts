import { useCloud } from './fixture';

const t = useCloud({ maxTiers: 1, allowUserExpunge: false });

test('maxTiers sets the tier limit', async () => {
  const vpc = await t.vpc();
  await t.tier(vpc);
  await expect(t.tier(vpc, 2)).rejects.toThrow('cannot surpass 1');
});

test('without allowUserExpunge only an admin can expunge', async () => {
  const params = { id: (await t.vm(await t.isolated())).id, expunge: 'true' };
  await t.refuses('destroyVirtualMachine', params, 'Admin');
  expect(t.cloud.state.vms).toMatchObject([{ state: 'Running' }]);
  await t.cloud.callAsAdmin('destroyVirtualMachine', params);
  expect(t.cloud.state.vms).toEqual([]);
});
