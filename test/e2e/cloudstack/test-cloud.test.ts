// The command itself, as a user runs it, with the stand-in in the place of their cloud.
import * as path from 'node:path';
import { CloudStackStandIn } from '../../../sandbox/cloudstack';
import { start } from '../../../sandbox/tools/process';
import { Client } from '../../cloud/client';
import { sweep } from '../../cloud/sweep';
import { needsProvider } from '../support/providers';
import { onStandIn } from './any-cloud/stand-in';

const RUN = 'sovtest-0a1b2c3d';
const ONE = ['--yes', '--engine', 'tofu'];

const testCloud = (env: Record<string, string>, ...args: string[]) =>
  start(process.execPath, ['--import', 'tsx', 'test/cloud/run.ts', ...args], {
    cwd: path.join(__dirname, '..', '..', '..'),
    env: { ...process.env, ...env },
  });

const changes = (cloud: CloudStackStandIn) =>
  cloud.calls.map(({ command }) => command).filter((command) => !command.startsWith('list'));

/** Makes one of each kind of thing that has a name. */
async function populate(cloud: CloudStackStandIn, name: string, project: string | undefined) {
  const id = (rows: { id: string; name: string }[], wanted: string) => rows.find((row) => row.name === wanted)!.id;
  const { state } = cloud;
  const owned = { name, ...project && { projectid: id(state.projects, project) } };
  const placed = { ...owned, zoneid: id(state.zones, 'zone-1') };
  const vpcofferingid = id(state.vpcOfferings, 'Default VPC offering');
  const { vpc } = await cloud.call('createVPC', { ...placed, cidr: '10.0.0.0/16', vpcofferingid });
  const { network } = await cloud.call('createNetwork', {
    ...placed, vpcid: vpc.id, gateway: '10.0.1.1', netmask: '255.255.255.0',
    networkofferingid: id(state.networkOfferings, 'DefaultIsolatedNetworkOfferingForVpcNetworks'),
  });
  const { virtualmachine } = await cloud.call('deployVirtualMachine', {
    ...placed, networkids: network.id, templateid: id(state.templates, 'Ubuntu 24.04 LTS'),
    serviceofferingid: id(state.serviceOfferings, 'Small Instance'),
  });
  const { volume } = await cloud.call('createVolume', { ...placed, diskofferingid: id(state.diskOfferings, 'Small') });
  await cloud.call('attachVolume', { id: volume.id, virtualmachineid: virtualmachine.id });
  await cloud.call('createAffinityGroup', { ...owned, type: 'host affinity' });
  await cloud.call('createSSHKeyPair', owned);
  await cloud.call('createVpnCustomerGateway', {
    ...owned, gateway: '198.51.100.1', cidrlist: '192.168.0.0/24', ipsecpsk: 'dummy',
    ikepolicy: 'aes256-sha256;modp3072', esppolicy: 'aes256-sha256',
  });
}

test.concurrent('without --yes it says what it would do, changes nothing and fails', () =>
  onStandIn(async ({ cloud }, env) => {
    const { code, output } = await testCloud(env).done;
    expect(code).toBe(2);
    expect(output).toContain('zone "zone-1" and project "platform"');
    expect(output).toContain('The vpn scenario works OUTSIDE the project');
    expect(output).toMatch(/project "platform" it holds at most:\s+machines +9\n(.*\n){4} +public addresses +15\n/);
    expect(output).toContain('tcp/80 and udp/500-502 of the machines of the exposure scenario');
    // Stock quotas are no obstacle, or else this would be another message.
    expect(output).toContain('Nothing was created. To go ahead');
    expect(output).not.toContain(cloud.secretKey);
    expect(changes(cloud)).toEqual([]);

    const fewer = await testCloud(env, 'acls').done;
    expect(fewer.output).not.toMatch(/OUTSIDE|tcp\/80 /);
  }));

test.concurrent('with --yes it still makes nothing that could not pass or be removed', () =>
  onStandIn(async ({ cloud }, env) => {
    const refusal = async (variables: object, ...args: string[]) => {
      const { code, stderr } = await testCloud({ ...env, ...variables }, '--yes', ...args).done;
      expect(code).toBe(2);
      return stderr;
    };
    expect(await refusal({ CLOUDSTACK_TEST_PROJECT: '' })).toContain('Set CLOUDSTACK_TEST_PROJECT.');
    expect(await refusal({ CLOUDSTACK_TEST_ZONE: 'Zone-1' })).toMatch(/ZONE is "Zone-1", .* It sees: "zone-1"/);
    expect(await refusal({}, 'machine')).toContain('There is no scenario "machine"');
    expect(await refusal({}, '--clean', 'prod')).toContain('--clean takes the id that a run printed');

    Object.assign(cloud.settings, { 'allow.user.expunge.recover.vm': false, 'max.project.public.ips': 10 });
    const several = await refusal({ CLOUDSTACK_TEST_CUSTOM_OFFERING: 'Custom Constrained' });
    expect(several).toContain('set allow.user.expunge.recover.vm to true');
    expect(several).toContain('has room for 10 public addresses, and the run needs 15');
    expect(several).toContain('Name an unconstrained custom offering');
    expect(changes(cloud)).toEqual([]);
  }));

test.concurrent('--clean removes all of one run, and nothing of another run, project or owner', () =>
  onStandIn(async ({ cloud }, env) => {
    await populate(cloud, 'sovtest-ffffffff-a', 'platform');
    await populate(cloud, `not-${RUN}-a`, 'platform');
    await populate(cloud, `${RUN}-elsewhere`, 'other');
    const theirs = cloud.leftovers();
    await populate(cloud, `${RUN}-a`, 'platform');
    await populate(cloud, `${RUN}-b`, undefined);
    cloud.faults.fail({ command: 'destroyVirtualMachine', times: 1 });

    const { code, output } = await testCloud(env, '--clean', RUN).done;
    expect(output).toContain(`The cloud lists nothing of ${RUN}`);
    expect(code).toBe(0);
    expect(cloud.leftovers()).toEqual(theirs);
  }));

test.concurrent('what cannot be removed, or cannot be listed, is reported', () => onStandIn(async ({ cloud }, env) => {
  const tryToSweep = () => sweep(Client.from(env), [{}], RUN, { patience: 2, pauseMs: 0 });
  await populate(cloud, `${RUN}-a`, undefined);
  cloud.faults.fail({ command: 'deleteVPC', message: 'the router is stuck' });
  expect(await tryToSweep()).toEqual([expect.stringMatching(`^VPC ${RUN}-a: .*the router is stuck`)]);
  cloud.faults.fail({ command: 'listVPCs' });
  expect(await tryToSweep()).toEqual([expect.stringContaining('could not be searched')]);
}));

needsProvider('cloudstack').describe('a run leaves the project as it was', () => {
  test.concurrent('after a failure, and exits with 1', () => onStandIn(async ({ cloud }, env) => {
    await populate(cloud, 'production', 'platform');
    const theirs = cloud.leftovers();
    // It comes after the scenario has made things by hand, which no state knows of.
    const fault = cloud.faults.fail({ command: 'attachVolume', message: 'no such luck' });
    const { code, output } = await testCloud(env, ...ONE, 'adoption').done;
    expect(output).toContain('no such luck');
    expect([code, fault.hits]).toEqual([1, 1]);
    expect(cloud.leftovers()).toEqual(theirs);
  }));

  test.concurrent('after Ctrl-C, even a second one', () => onStandIn(async ({ cloud }, env) => {
    await populate(cloud, 'production', 'platform');
    const theirs = cloud.leftovers();
    const deploying = cloud.faults.delay({ command: 'deployVirtualMachine', ms: 600_000, after: true });
    const removing = cloud.faults.delay({ command: 'destroyVirtualMachine', ms: 600_000 });
    const run = testCloud(env, '--yes', 'drift');
    for (const fault of [deploying, removing]) {
      await Promise.race([fault.reached, run.done.then(({ output }) => Promise.reject(new Error(output)))]);
      run.kill('SIGINT');
    }
    removing.remove();
    const { code, output } = await run.done;
    expect(output).toMatch(/Removed VirtualMachine sovtest-\w+-terraform-drift-app/);
    expect(output).not.toContain('tofu: drift');
    expect(code).toBe(130);
    expect(cloud.leftovers()).toEqual(theirs);
  }));
});
