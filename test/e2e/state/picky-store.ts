import { once } from 'node:events';
import * as fs from 'node:fs';
import { request as forward } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import * as path from 'node:path';
import type { Minio } from '../../../sandbox/minio';
import { run } from '../../../sandbox/tools/process';
import { tempFolder } from '../../support/synth';

export const CURE = 'AWS_REQUEST_CHECKSUM_CALCULATION';

export const withoutCure = (env: Record<string, string>) =>
  Object.fromEntries(Object.entries(env).filter(([name]) => name !== CURE));

export type PickyStore = Awaited<ReturnType<typeof startPickyStore>>;

/**
 * MinIO behind a loopback proxy that answers an `aws-chunked` write as Cellar is reported to.
 * It speaks TLS, because the AWS SDK uses that encoding only there.
 */
export async function startPickyStore(minio: Minio) {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(tempFolder(), name));
  await run('openssl', [
    'req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', '-subj', '/CN=test',
    '-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', cert,
  ], { env: { PATH: process.env.PATH } });

  const server = createServer({ key: fs.readFileSync(key), cert: fs.readFileSync(cert) }, (request, response) => {
    const { method, headers, url = '' } = request;
    const refuse = (status: number, code: string) => request.resume()
      .on('end', () => response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`));
    if (headers['content-encoding']?.includes('aws-chunked')) return refuse(400, 'XAmzContentSHA256Mismatch');
    if (store.full && method === 'PUT' && !url.includes('.tflock')) return refuse(403, 'QuotaExceeded');
    const { hostname, port } = new URL(minio.url);
    return request.pipe(forward({ hostname, port, path: url, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers))).on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const store = {
    url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
    env: { AWS_CA_BUNDLE: cert },
    /** While set, every write but that of a lock is refused. */
    full: false,
    stop: () => server.close().closeAllConnections(),
  };
  return store;
}
