import { TerraformVariable } from 'cdktf';
import { TalosMetalCluster, TalosMetalClusterProps } from '../../../src';
import { Build, CloudCode, MEDIUM, onCloudStack, Site } from '../day-two/site';
import { needsProvider } from '../support/providers';
import { addressOf } from './deployment';

const { test } = needsProvider('talos');

const BORN = {
  name: 'k', talosVersion: 'v1.12.6', kubernetesVersion: '1.34.0', deletionProtection: false,
  podCidr: '10.244.0.0/16', serviceCidr: undefined, configContract: undefined,
};
const EDITED = { name: 'other', podCidr: '10.32.0.0/16', serviceCidr: '10.48.0.0/16', configContract: 'v1.11' };
const RECORD = /^terraform_data\.k8s_(Birth(Name|PodCidr|ServiceCidr|Patches)|ContractInUse)_/;

function expectRefusals(output: string) {
  const born = { name: 'k', podCidr: '10.244.0.0/16', serviceCidr: '10.96.0.0/12', configContract: 'v1.12' };
  for (const [prop, value] of Object.entries(EDITED)) {
    expect(output).toContain(`site/k8s: ${prop} cannot change from "${born[prop as keyof typeof born]}" to "${value}"`);
  }
}

/** Leaves the state as release 1 wrote it. */
async function forgetRecords({ workspace }: Site<any>) {
  const records = (await workspace.stateList()).filter((address) => RECORD.test(address));
  expect((await workspace.run(['state', 'rm', ...records])).code).toBe(0);
  return records;
}

test.concurrent('a cluster on CloudStack keeps the values that it was born with', async () => {
  const site = await Site.open<CloudCode>('terraform', onCloudStack, {
    ...BORN, controlPlane: { count: 1, size: MEDIUM }, pools: {},
  });
  try {
    await site.apply();
    await site.edit(EDITED);
    expectRefusals(await site.refusedApply());
    const { apply, machine } = site.cluster['_parts'].access.membership.members[0];
    for (const target of [apply, machine]) expectRefusals(await site.refusedApply(`-target=${addressOf(target)}`));

    // To spell a default out is no edit.
    await site.edit({ ...BORN, serviceCidr: '10.96.0.0/12', configContract: 'v1.12.0' });
    await site.settled();

    const records = await forgetRecords(site);
    const { changes } = await site.workspace.plan();
    expect(changes.filter(({ actions }) => actions.join() !== 'read'))
      .toEqual(records.map((address) => ({ address, actions: ['create'] })));
    const { cloud, nodes } = await site.apply();
    expect([...cloud, ...nodes('ApplyConfiguration')]).toEqual([]);

    await site.edit(EDITED);
    expectRefusals(await site.refusedApply());
    await site.workspace.destroy();
    expect(site.sandbox.cloud.leftovers()).toEqual([]);
  } finally {
    await site.close();
  }
});

const onMetal: Build<TalosMetalClusterProps> = (stack, props) => {
  const pods = new TerraformVariable(stack, 'pods', { type: 'string', default: props.podCidr });
  return new TalosMetalCluster(stack, 'k8s', { ...props, podCidr: pods.stringValue });
};

test.concurrent('a metal cluster keeps them too, until the way out is taken', async () => {
  const site = await Site.open<TalosMetalClusterProps>('tofu', onMetal, { ...BORN, controlPlanes: [] }, true);
  try {
    // The state store's address shows which loopback range the sandbox has claimed.
    const address = new URL(site.sandbox.minio.url).hostname.replace(/\d+$/, '200');
    await site.sandbox.talos.addMachine({ name: 'c1', ip: address, version: BORN.talosVersion, disks: ['/dev/sda'] });
    await site.apply({ controlPlanes: [{ name: 'c1', address, installDisk: '/dev/sda' }] });
    await site.edit(EDITED);
    expectRefusals(await site.refusedApply());
    const [machine] = (site.cluster as TalosMetalCluster).controlPlanes;
    expectRefusals(await site.refusedApply(`-target=${addressOf(machine.applyResource)}`));

    await site.edit({ ...BORN, podCidr: EDITED.podCidr });
    const [wayOut] = /-replace=\S+/.exec(await site.refusedApply())!;
    await site.workspace.apply(wayOut);
    expect((await site.config('c1'))[0].cluster.network.podSubnets).toEqual([EDITED.podCidr]);
    await site.settled();

    await site.edit(EDITED);
    expect((await site.workspace.run(['plan', '-destroy'])).code).toBe(0);
    await forgetRecords(site);
    await site.workspace.destroy();
    expect(await site.workspace.stateList()).toEqual([]);
  } finally {
    await site.close();
  }
});
