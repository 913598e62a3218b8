import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type CloudStackStandIn, SANDBOX_CLOUD, startCloudStack } from '../../sandbox/cloudstack';
import { program } from './support/providers';

let cloud: CloudStackStandIn;
beforeAll(async () => {
  cloud = await startCloudStack({ ...SANDBOX_CLOUD, publicPrefix: '127.20.2' });
});
afterAll(() => cloud.stop());

async function cs(args: string[], secret = cloud.secretKey) {
  const env = { CLOUDSTACK_ENDPOINT: cloud.url, CLOUDSTACK_KEY: cloud.apiKey, CLOUDSTACK_SECRET: secret };
  return JSON.parse((await promisify(execFile)(program('cs'), args, { env })).stdout);
}

test('the cs client lists, creates and deletes', async () => {
  const { zone } = await cs(['listZones']);
  expect(zone.map((each: any) => each.name)).toEqual(['zone-1', 'zone-2']);
  const { vpcoffering } = await cs(['listVPCOfferings', 'name=Default VPC offering']);

  const { vpc } = await cs([
    '--post', 'createVPC', 'name=a b*(é)', 'cidr=10.0.0.0/16',
    `zoneid=${zone[0].id}`, `vpcofferingid=${vpcoffering[0].id}`,
  ]);
  expect(await cs(['listVPCs'])).toMatchObject({ count: 1, vpc: [{ id: vpc.id, name: 'a b*(é)' }] });

  expect(await cs(['deleteVPC', `id=${vpc.id}`])).toEqual({ success: true });
  expect(cloud.leftovers()).toEqual([]);
});

test('the cs client is refused with a wrong secret', async () => {
  await expect(cs(['listZones'], 'wrong'))
    .rejects.toMatchObject({ stdout: expect.stringContaining('unable to verify') });
});
