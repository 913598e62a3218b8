import { COMMANDS } from '../../../sandbox/cloudstack/api';
import { USER_API } from '../../../sandbox/cloudstack/parameters';
import { useCloud } from './fixture';

const t = useCloud();
const OPERATOR_COMMANDS = ['listConfigurations', 'listHosts', 'updateResourceLimit'];

test('every command that a User may call is in the recorded list, and is a job if it is one there', () => {
  const ours = Object.entries(COMMANDS)
    .filter(([name]) => !OPERATOR_COMMANDS.includes(name))
    .map(([name, { kind }]) => [name, kind !== 'sync']);
  expect(Object.fromEntries([...ours, ['queryAsyncJobResult', false]]))
    .toEqual(Object.fromEntries(Object.entries(USER_API).map(([name, { async }]) => [name, async])));
});

test.each(OPERATOR_COMMANDS)('a User may not call %s', async (command) => {
  expect(await t.http(command)).toMatchObject({ status: 432, errortext: expect.stringContaining('not available') });
});

test('an administrator can read settings and hosts', async () => {
  expect((await t.cloud.callAsAdmin('listConfigurations', { name: 'store.download.follow.redirects' })).configuration)
    .toEqual([{ name: 'store.download.follow.redirects', value: 'false' }]);
  expect((await t.cloud.callAsAdmin('listHosts', { zoneid: t.place().zoneid, type: 'Routing' })).host)
    .toMatchObject([{ zonename: 'zone-1', cpunumber: 32, memorytotal: 128 * 2 ** 30 }]);
});

test.each([
  ['a missing parameter', 'createSecurityGroup', {}, 'due to missing parameter name'],
  ['a missing map', 'createTags', { resourceids: 'a', resourcetype: 'Vpc' }, 'due to missing parameter tags'],
  ['an empty required one', 'createSecurityGroup', { name: '' }, 'Invalid value provided for API arg: name'],
  ['long text that no command reads', 'listZones', { networktype: 'x'.repeat(256) }, 'max allowed length 255'],
  ['text for a number', 'listZones', { page: 'one' }, 'invalid value one for parameter page'],
  ['a number past 32 bits', 'listZones', { page: '2147483648' }, 'invalid value 2147483648 for parameter page'],
  ['an empty long', 'createVolume', { size: '' }, 'for parameter size'],
  ['an empty id', 'listVPCs', { projectid: '' }, 'Invalid parameter projectid value= due'],
  ['a name for an id', 'listVPCs', { zoneid: 'zone-1' }, 'Invalid parameter zoneid value=zone-1 due'],
])('refuses %s at once', async (_, command, params, error) => {
  expect(await t.http(command, params)).toMatchObject({ status: 431, errortext: expect.stringContaining(error) });
});

test('takes a blank integer, a malformed id of a newer parameter, and text up to its own limit', async () => {
  expect(await t.call('listZones', { page: '', pagesize: '' })).toMatchObject({ count: 2 });
  expect(await t.call('listVPCOfferings', { zoneid: 'zone-1' })).toMatchObject({ count: 2 });
  expect((await t.template({ displaytext: 'x'.repeat(4096) })).displaytext).toHaveLength(4096);
  await expect(t.template({ displaytext: 'x'.repeat(4097) })).rejects.toThrow('max allowed length 4096');
});

test('a parameter that a command does not have is logged, and has no effect', async () => {
  await t.vpc();
  const params = { ...t.place(), name: 'none' };
  expect(await t.call('listVPCs', params)).toEqual({});
  expect(await t.call('listPublicIpAddresses', params)).toMatchObject({ count: 1 });
  expect(t.cloud.calls.at(-1)?.params).toEqual(params);
});
