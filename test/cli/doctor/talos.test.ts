import { TerraformStack, TerraformVariable } from 'cdktf';
import { MachineSize } from '../../../src';
import { UUID } from '../../support/stacks';
import { CLEAN, doctor, fails, given, having, newCloud, oneMachine, smallCluster, warns } from './support';

test('HA brings a removed node back, and does a plain machine no harm', async () => {
  const cloud = await newCloud();
  const offering = cloud.state.serviceOfferings.find(({ name }) => name === 'Large Instance')!;
  offering.offerHa = true;
  expect(await doctor(cloud, smallCluster())).toMatchObject(warns(/"Large Instance" has HA.* offerha=false/));
  expect(await doctor(cloud, oneMachine())).toMatchObject(CLEAN);
  const size = MachineSize.custom('Custom', { cpus: 2, memoryMib: 4096, cpuMhz: 1000 });
  const cured = smallCluster({ controlPlane: { count: 1, size } });
  expect(await doctor(cloud, cured)).toMatchObject(CLEAN);
  expect(await doctor(cloud, cured, given('force.ha=true'))).toMatchObject(warns('set force.ha to false'));
});

test('notes the CPU model for Talos on KVM, until the operator has answered', async () => {
  const cloud = await newCloud({ zones: [{ name: 'zone-1' }, { name: 'xen', hypervisors: ['Simulator'] }] });
  const note = having(/x86-64-v2.*set guest.cpu.mode to host-model in each KVM host's agent.properties/);
  expect(await doctor(cloud, smallCluster())).toMatchObject({ ...CLEAN, notes: expect.arrayContaining([note]) });
  for (const result of [
    await doctor(cloud, smallCluster(), given('guest.cpu.mode=host-passthrough')),
    await doctor(cloud, smallCluster({ template: { hypervisor: 'Simulator' } }, { zone: 'xen' })),
    await doctor(cloud, oneMachine()),
  ]) {
    expect(result).toMatchObject({ ...CLEAN, output: expect.not.stringContaining('CPU model') });
  }
});

function withCsi(zone: string) {
  const cluster = smallCluster({}, { zone });
  const key = new TerraformVariable(TerraformStack.of(cluster), 'key', { type: 'string', sensitive: true }).stringValue;
  cluster.addCloudStackCsi({ apiUrl: 'https://192.0.2.1/client/api', apiKey: key, secretKey: key, diskOfferingId: UUID });
  return cluster;
}

test.each(['Zone 1', 'zone-', 'zürich', 'z'.repeat(64)])('the CSI driver cannot register in "%s"', async (name) => {
  const cloud = await newCloud({ zones: [{ name }] });
  const [zone] = cloud.state.zones;
  const stack = withCsi(zone.id);
  expect(await doctor(cloud, stack))
    .toMatchObject({ ...fails(`updateZone id=${zone.id}`), output: having('in test/k8s/CloudStackCsi') });
  expect(await doctor(cloud, smallCluster({}, { zone: zone.id }))).toMatchObject(CLEAN);
  zone.name = 'Zone_1.a-b';
  expect(await doctor(cloud, stack)).toMatchObject(CLEAN);
});
