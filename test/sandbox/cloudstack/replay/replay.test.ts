import type { CloudStackStandIn } from '../../../../sandbox/cloudstack';
import { KNOWN_DIFFERENCES, knownAs } from './known-differences';
import { callerOf, startRecordedCloud } from './recorded-cloud';
import { readScenario, SCENARIOS } from './recordings';
import { type Difference, replay } from './replay';

async function differencesIn(scenario: string, change?: (cloud: CloudStackStandIn) => unknown): Promise<Difference[]> {
  const cloud = await startRecordedCloud(scenario);
  try {
    change?.(cloud);
    return await replay(cloud, callerOf(scenario), readScenario(scenario));
  } finally {
    await cloud.stop();
  }
}

const replayed = new Map<string, Difference[]>();
async function once(scenario: string): Promise<Difference[]> {
  if (!replayed.has(scenario)) replayed.set(scenario, await differencesIn(scenario));
  return replayed.get(scenario)!;
}

test.each(SCENARIOS)('the stand-in answers as the server did in %s', async (scenario) => {
  expect((await once(scenario)).filter((difference) => !knownAs(scenario, difference))).toEqual([]);
});

test('each known difference is still there, as often as its entry says', async () => {
  const found: Record<string, number> = {};
  for (const scenario of SCENARIOS) {
    for (const difference of await once(scenario)) {
      const name = knownAs(scenario, difference);
      if (name) found[name] = (found[name] ?? 0) + 1;
    }
  }
  const listed = Object.entries(KNOWN_DIFFERENCES).map(([name, { times }]) => [name, times]);
  expect(found).toEqual(Object.fromEntries(listed));
});

describe('the replay notices', () => {
  type Change = (cloud: CloudStackStandIn) => unknown;
  const set = (settings: object): Change => (cloud) => Object.assign(cloud.settings, settings);
  const after = (command: string, change: Change): Change => (cloud) =>
    cloud.onCall((call) => void (call.command === command && change(cloud)));

  test.each<[string, string, Change, string]>([
    ['a call that should be refused', 'wide', set({ 'network.guest.cidr.limit': 8 }), 'createNetwork outcome'],
    ['a job that should fail', 'noexpunge', set({ 'allow.user.expunge.recover.vm': true }),
      'destroyVirtualMachine outcome'],
    ['other words in a refusal', 'wide', set({ 'network.guest.cidr.limit': 23 }), 'createNetwork errortext'],
    ['another code', 'wide', (cloud) => cloud.faults.fail({ command: 'createNetwork', sync: true }),
      'createNetwork errorcode'],
    ['another quota', 'noexpunge', set({ 'max.account.cpus': 41 }), 'listAccounts account.cpulimit'],
    ['a wrong field', 'vpnproj', after('createVPC', ({ state }) => (state.vpcs[0].displayText = 'x')),
      'listVPCs vpc.displaytext'],
    ['a reference to the wrong record', 'vpnproj',
      after('createVPC', ({ state }) => (state.vpcs[0].offeringId = state.vpcOfferings[1].id)),
      'listVPCs vpc.vpcofferingid'],
    ['an address that changes', 'ud', after('deployVirtualMachine', ({ state }) => (state.vms[0].ip = '10.9.9.9')),
      'listVirtualMachines virtualmachine.nic.ipaddress'],
    ['lost user data', 'ud', after('updateVirtualMachine', ({ state }) => (state.vms[0].userData = '')),
      'getVirtualMachineUserData virtualmachineuserdata.userdata'],
    ['a record too few', 'nonmember', ({ state }) => state.projects.pop(), 'listProjects project missing'],
    ['a record too many', 'nonmember', ({ state }) => state.projects[1].members.push('admin'),
      'listProjects project extra'],
  ])('%s', async (_, name, change, where) => {
    const scenario = `4.22/${name}`;
    const unknown = (await differencesIn(scenario, change)).filter((difference) => !knownAs(scenario, difference));
    expect(unknown.map((difference) => difference.where)).toContain(where);
  });
});
