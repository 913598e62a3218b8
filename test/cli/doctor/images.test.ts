import { once } from 'node:events';
import { TerraformStack } from 'cdktf';
import { cloudstack, MachineImage, VirtualMachine } from '../../../src';
import { Prober } from '../../../src/cli/doctor/images';
import { newStack, newVpc, variable } from '../../support/stacks';
import {
  asAdmin, CLEAN, doctor, fails, given, having, LARGE, newCloud, oneMachine, serve, smallCluster, warns,
} from './support';

const FOLLOW = 'store.download.follow.redirects';
const images = true;
const fromUrl = (url: string, options = {}) => oneMachine({ image: MachineImage.fromUrl(url, options) });

/** As the Image Factory does, it answers a HEAD with 200 whatever a GET gets. */
async function imageHost(status: number, headers = {}) {
  const requests: string[] = [];
  const origin = await serve(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    response.writeHead(method === 'GET' ? status : 200, headers).end();
  });
  return { origin, url: `${origin}/disk.raw`, requests };
}

test('passes an image that is served, and hangs up without waiting for its end', async () => {
  let closed;
  const origin = await serve((_, response) => {
    closed = once(response, 'close');
    response.write('the start of a disk that never ends');
  });
  expect(await doctor(await newCloud(), fromUrl(`${origin}/disk.raw`), { images }))
    .toMatchObject({ ...CLEAN, output: having(`image ${origin}/disk.raw is served with no redirect`) });
  await expect(closed).resolves.toEqual([]);
});

test.each([301, 302, 307])('fails on a %i, which it does not follow, until the cloud does', async (status) => {
  const [cloud, target] = [await newCloud(), await imageHost(200)];
  const host = await imageHost(status, { location: `${target.url}?signature=hunter22` });
  const stack = fromUrl(host.url);
  const result = await doctor(cloud, stack, { images });
  expect(result).toMatchObject(fails(`redirects to ${new URL(target.url).host} (HTTP ${status})`));
  for (const cure of [`set ${FOLLOW} to true`, `--setting ${FOLLOW}=true`, 'imageFactoryUrl', 'MachineImage.fromId']) {
    expect(result.output).toContain(cure);
  }
  expect(result.output).not.toContain('hunter22');
  expect(await doctor(cloud, stack, { images, ...given(`${FOLLOW}=true`) })).toMatchObject(CLEAN);
  expect([host.requests, target.requests]).toEqual([['GET /disk.raw', 'GET /disk.raw'], []]);
});

test('requests a Talos image from the factory that the cluster names, once for all its nodes', async () => {
  const host = await imageHost(200);
  const cluster = smallCluster({ imageFactoryUrl: host.origin });
  cluster.addWorkerPool('general', { count: 2, size: LARGE });
  expect(await doctor(await newCloud(), cluster, { images })).toMatchObject(CLEAN);
  expect(host.requests).toEqual([having(/^GET \/image\/[\da-f]{64}\/v[\d.]+\/cloudstack-amd64.raw.gz$/)]);
});

test('believes the cloud over --setting, where the key can read the setting', async () => {
  const stack = fromUrl((await imageHost(302)).url);
  const cloud = asAdmin(await newCloud());
  expect(await doctor(cloud, stack, { images, ...given(`${FOLLOW}=true`) }))
    .toMatchObject(fails(/follow.redirects to true$/));
  cloud.settings[FOLLOW] = true;
  expect(await doctor(cloud, stack, { images })).toMatchObject(CLEAN);
});

test.each([
  [404, fails('does not exist (HTTP 404)')],
  [403, warns('gives this machine HTTP 403')],
  [503, warns('gives this machine HTTP 503')],
])('judges a %i', async (status, outcome) => {
  expect(await doctor(await newCloud(), fromUrl((await imageHost(status)).url), { images })).toMatchObject(outcome);
});

test('notes that a stock cloud registers no URL on loopback', async () => {
  const [cloud, stack] = [await newCloud(), fromUrl((await imageHost(200)).url)];
  const note = having('host 127.0.0.1 is loopback');
  expect((await doctor(cloud, stack, { images })).notes).toContainEqual(note);
  const cured = given('validate.url.is.resolvable.before.registering.template=false');
  expect((await doctor(cloud, stack, { images, ...cured })).notes).not.toContainEqual(note);
});

test('only warns of a host that this machine cannot reach', async () => {
  const origin = await serve((request) => request.destroy());
  expect(await doctor(await newCloud(), fromUrl(`${origin}/disk.raw`), { images }))
    .toMatchObject(warns(/cannot be reached from this machine \(ECONNRESET\).*--skip-images/));
});

test('gives up on a host that never answers', async () => {
  expect(await new Prober(1).ask(new URL(await serve(() => undefined)))).toEqual({ problem: 'timed out' });
});

test('--skip-images requests nothing, and says so', async () => {
  const host = await imageHost(302);
  const { code, notes } = await doctor(await newCloud(), fromUrl(host.url));
  expect([code, host.requests]).toEqual([0, []]);
  expect(notes).toContain('the URL of an image was not tested, because of --skip-images');
});

test('reads a URL from a variable, and does not print its query', async () => {
  const [cloud, host, vpc] = [await newCloud(), await imageHost(200), newVpc()];
  const stack = TerraformStack.of(vpc);
  const image = MachineImage.fromUrl(variable(stack, 'image').stringValue);
  new VirtualMachine(stack, 'vm', { network: vpc.addTier('web', { cidr: '10.0.1.0/24' }), image, size: LARGE });
  expect(await doctor(cloud, stack, { images })).toMatchObject(warns('the URL of an image is not known'));
  const result = await doctor(cloud, stack, { images, env: { TF_VAR_image: `${host.url}?signature=hunter22` } });
  expect(result).toMatchObject(CLEAN);
  expect(result.output).not.toContain('hunter22');
  expect(host.requests).toEqual(['GET /disk.raw?signature=hunter22']);
});

test('tests templates that are written by hand, each URL once', async () => {
  const [stack, host] = [newStack(), await imageHost(302)];
  for (const name of ['a', 'b']) {
    new cloudstack.template.Template(stack, name, {
      name, url: host.url, zone: 'zone-1', hypervisor: 'KVM', format: 'RAW', osType: 'Other (64-bit)',
    });
  }
  expect(await doctor(await newCloud(), stack, { images }))
    .toMatchObject({ ...fails('redirects (HTTP 302)'), output: having('in test/a, test/b') });
  expect(host.requests).toHaveLength(1);
});

test('has nothing to test for a template that the cloud has', async () => {
  expect(await doctor(await newCloud(), oneMachine(), { images }))
    .toMatchObject({ ...CLEAN, output: expect.not.stringMatching(/image|hypervisor/) });
});

test('holds a template against the hypervisors of its own zone', async () => {
  const cloud = await newCloud({
    zones: [
      { name: 'zone-1', hypervisors: ['VMware', 'Simulator', 'VMware'] },
      { name: 'zone-2' },
      { name: 'new', hypervisors: [] },
    ],
  });
  expect(await doctor(cloud, smallCluster()))
    .toMatchObject(fails('hypervisor "KVM" is not in zone "zone-1", which has VMware and Simulator; set hypervisor'));
  expect(await doctor(cloud, smallCluster({}, { zone: 'new' }))).toMatchObject(fails('which has no hosts'));
  expect(await doctor(cloud, smallCluster({}, { zone: 'zone-2' }))).toMatchObject(CLEAN);
  expect(await doctor(cloud, smallCluster({ template: { hypervisor: 'Simulator' } }))).toMatchObject(CLEAN);
});

test('an expression in place of a hypervisor is not taken for its name', async () => {
  const stack = newStack();
  new cloudstack.template.Template(stack, 'raw', {
    name: 'raw', zone: 'zone-1', format: 'RAW', osType: 'Other PV Virtio-SCSI (64-bit)', url: 'https://192.0.2.1/a.raw',
    hypervisor: `\${split(" ", var.${variable(stack, 'key').friendlyUniqueId})[0]}`,
  });
  expect(await doctor(await newCloud(), stack)).toMatchObject(warns('a hypervisor is not known before the apply'));
});
