import { type CloudStackStandIn, SANDBOX_CLOUD, startCloudStack } from '../../../../sandbox/cloudstack';
import { QUOTAS } from '../../../../sandbox/cloudstack/quotas';

const MAY_NOT_EXPUNGE = ['4.22/noexpunge', '4.22/stockvm', '4.18/firstvm'];

/** The account that made a scenario's calls. In `vpndom` it was a domain's administrator, for which `admin` stands. */
export const callerOf = (scenario: string) => (/\/(nonmember|vpndom|vpnroot)$/.test(scenario) ? 'admin' : 'user');

/** Starts a stand-in that is set up as the operator of the recorded cloud had set that up. */
export async function startRecordedCloud(scenario: string): Promise<CloudStackStandIn> {
  const cloud = await startCloudStack({
    publicPrefix: '127.20.1',
    settings: { 'allow.user.expunge.recover.vm': !MAY_NOT_EXPUNGE.includes(scenario) },
    zones: [{ name: 'zone-1', hypervisors: ['Simulator'] }],
    serviceOfferings: [
      // The simulator's sample data repeats the two stock offerings.
      ...scenario.startsWith('4.22')
        ? [
            { name: 'Small Instance', cpus: 1, cpuMhz: 500, memoryMib: 512 },
            { name: 'Medium Instance', cpus: 1, cpuMhz: 1000, memoryMib: 1024 },
          ]
        : [],
      ...SANDBOX_CLOUD.serviceOfferings,
    ],
    // The simulator's hosts had no room for a Large Instance until they were enlarged.
    ...scenario === '4.22/firstvm' && { host: { cpus: 4, memoryMib: 4096 } },
  });
  const { state } = cloud;
  const osTypeId = state.osTypes.find(({ name }) => name === 'CentOS 5.6 (64-bit)')!.id;
  state.templates.splice(0, Infinity, { ...state.templates[0], format: 'VHD', sizeGib: 2, osTypeId });
  state.networks.splice(1);
  Object.assign(state.networks[0], { networkDomain: 'cs1cloud.internal' });
  if (/\/vpn(dom|root)$/.test(scenario)) state.projects[0].members.push('admin');
  const projectid = state.projects[0].id;
  for (const { type } of scenario === '4.22/stockvm' ? [] : Object.values(QUOTAS)) {
    await cloud.callAsAdmin('updateResourceLimit', { projectid, resourcetype: `${type}`, max: '-1' });
  }
  return cloud;
}
