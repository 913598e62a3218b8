// The parts of the real-node sandbox that need neither root nor a build. test/real has the rest.
import * as fs from 'node:fs';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import * as path from 'node:path';
import { haproxyConfig } from '../../../sandbox/real-nodes/balancer';
import { readCloud } from '../../../sandbox/real-nodes/cloud';
import { ensureKit } from '../../../sandbox/real-nodes/kit';
import { createRegistry } from '../../../sandbox/real-nodes/registry';
import { startRealSandbox } from '../../../sandbox/real-nodes/sandbox';
import { tempFolder } from '../../support/synth';
import { useCloud } from '../cloudstack/fixture';

describe('what is read from the CloudStack API', () => {
  const t = useCloud();
  const read = () => readCloud({ ...t.cloud, url: new URL(t.cloud.url) });

  test('a project\'s machines, with their addresses, power and user data', async () => {
    const tier = await t.tier(await t.vpc());
    const on = await t.vm(tier, { name: 'on', ipaddress: '10.0.1.5', userdata: btoa('version: v1alpha1') });
    await t.call('stopVirtualMachine', { id: (await t.vm(tier, { name: 'off' })).id });
    await t.call('destroyVirtualMachine', { id: (await t.vm(tier, { name: 'gone' })).id });

    const { machines } = await read();
    expect(machines).toMatchObject([
      { id: on.id, name: 'on', address: '10.0.1.5', running: true, subnet: { gateway: '10.0.1.1', prefixLength: 24 } },
      { name: 'off', running: false },
    ]);
    expect(await Promise.all(machines.map((machine) => machine.userData!()))).toEqual([btoa('version: v1alpha1'), '']);
  });

  test('balancer rules, as HAProxy is told them', async () => {
    const vpc = await t.vpc();
    const tier = await t.tier(vpc);
    const [member] = [await t.vm(tier, { ipaddress: '10.0.1.5' }), await t.vm(tier)];
    const address = await t.address({ ...t.place(), vpcid: vpc.id });
    const rule = await t.balancer(address, tier, { protocol: 'tcp-proxy', cidrlist: '203.0.113.0/24,10.0.1.0/24' });
    await t.call('assignToLoadBalancerRule', { id: rule.id, virtualmachineids: member.id });

    expect(haproxyConfig((await read()).rules).split(/^listen .*\n/m)[1]).toBe([
      `bind ${address.ipaddress}:443`,
      'balance roundrobin',
      'acl allowed src 203.0.113.0/24',
      'acl allowed src 10.0.1.0/24',
      'tcp-request connection reject unless allowed',
      'server 10.0.1.5 10.0.1.5:8443 check send-proxy',
    ].map((line) => `  ${line}\n`).join(''));
  });
});

test('the registry serves no other version of Kubernetes under the name of one, and says which it has', async () => {
  const blobs = tempFolder();
  const manifest = { mediaType: 'application/vnd.oci.image.manifest.v1+json', digest: 'sha256:a', size: 2 };
  fs.writeFileSync(path.join(blobs, manifest.digest), '{}');
  const log = jest.fn();
  const images = [
    ...['v1.33.4', 'v1.34.3'].map((tag) => ({ repository: 'kube-proxy', tag, manifest })),
    { repository: 'library/busybox', manifest },
  ];
  const server = createRegistry({ images, blobs }, log).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const status = async (name: string, tag: string) =>
    (await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/v2/${name}/manifests/${tag}`)).status;
  try {
    expect([await status('kube-proxy', 'v1.34.3'), await status('library/busybox', 'any')]).toEqual([200, 200]);
    expect([await status('kube-proxy', 'v1.35.0'), await status('library/nginx', 'any')]).toEqual([404, 404]);
    expect(log.mock.calls.flat())
      .toEqual(['no image kube-proxy:v1.35.0, only v1.33.4 and v1.34.3', 'no image library/nginx:any']);
  } finally {
    server.close().closeAllConnections();
  }
});

test('a machine that cannot build the nodes is told all that it lacks, before anything is made', async () => {
  const home = tempFolder();
  const { message } = await ensureKit({ env: { HOME: home, PATH: '' } }).catch((error) => error);
  for (const name of ['unshare', 'nsenter', 'apt-get', 'micromamba', 'go 1.']) expect(message).toContain(`- ${name}`);
  expect(fs.readdirSync(home)).toEqual([]);
});

test('a server that is not on loopback is refused before it is called', async () => {
  const server = { url: new URL('https://cloud.invalid/client/api'), apiKey: 'a', secretKey: 'b' };
  await expect(startRealSandbox({ server })).rejects.toThrow(/no way out to https:\/\/cloud.invalid.*127\.0\.0\.1/);
});
