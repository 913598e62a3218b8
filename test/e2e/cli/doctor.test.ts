import { once } from 'node:events';
import * as fs from 'node:fs';
import { get } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import * as path from 'node:path';
import { startCloudStack } from '../../../sandbox/cloudstack';
import { CHECKOUT } from '../../../sandbox/tools/cache';
import { run, start } from '../../../sandbox/tools/process';
import { newStack, newVpc } from '../../support/stacks';
import { synth, tempFolder } from '../../support/synth';
import { program } from '../support/providers';

test('doctor verifies TLS, and reads the version of both engines', async () => {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(tempFolder(), name));
  await run('openssl', [
    'req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', '-subj', '/CN=test',
    '-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', cert,
  ], { env: { PATH: process.env.PATH } });
  const cloud = await startCloudStack({ publicPrefix: '127.30.2' });
  const proxyOn = async (host: string) => {
    const server = createServer({ key: fs.readFileSync(key), cert: fs.readFileSync(cert) }, (request, response) =>
      get(new URL(request.url!, cloud.url), (reply) => reply.pipe(response.writeHead(reply.statusCode!))));
    await once(server.listen(0, host), 'listening');
    return { server, CLOUDSTACK_API_URL: `https://${host}:${(server.address() as AddressInfo).port}/client/api` };
  };
  const [proxy, misnamed] = [await proxyOn('127.0.0.1'), await proxyOn('127.0.0.2')];
  const stack = newStack();
  newVpc({}, stack);
  const { dir } = synth(stack);
  // A process of its own, since Node reads NODE_EXTRA_CA_CERTS as it starts.
  const doctor = (engine: 'terraform' | 'tofu', env: object, ...args: string[]) => start(
    process.execPath,
    ['--import', 'tsx', 'src/cli/main.ts', 'doctor', '--stack', dir, '--engine', program(engine), ...args],
    {
      cwd: CHECKOUT,
      env: {
        CLOUDSTACK_API_URL: proxy.CLOUDSTACK_API_URL,
        CLOUDSTACK_API_KEY: cloud.apiKey,
        CLOUDSTACK_SECRET_KEY: cloud.secretKey,
        ...env,
      },
    },
  ).done;
  const outcome = (code: number, text: RegExp) => ({ code, stdout: expect.stringMatching(text) });

  try {
    expect(await doctor('terraform', { NODE_TLS_REJECT_UNAUTHORIZED: '0' }))
      .toMatchObject(outcome(1, /certificate cannot be verified \(DEPTH_ZERO_SELF_SIGNED_CERT\)/));
    expect(await doctor('terraform', { CLOUDSTACK_API_URL: misnamed.CLOUDSTACK_API_URL }, '--ca-file', cert))
      .toMatchObject(outcome(1, /certificate cannot be verified \(ERR_TLS_CERT_ALTNAME_INVALID\)/));
    expect(cloud.calls).toEqual([]);
    expect(await doctor('terraform', {}, '--ca-file', cert))
      .toMatchObject(outcome(0, /Terraform v\S+ suits[^]*has a valid certificate/));
    expect(await doctor('tofu', { NODE_EXTRA_CA_CERTS: cert }))
      .toMatchObject(outcome(0, /OpenTofu v\S+ suits[^]*"zone-1" exists/));
  } finally {
    for (const { server } of [proxy, misnamed]) server.close();
    await cloud.stop();
  }
});
