import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { start, tempDir } from './tools/process';

export interface Minio {
  url: string;
  accessKey: string;
  secretKey: string;
  /** Exists from the start, and is the one that the methods below use. */
  bucket: string;
  /** Keys, in order. */
  list(prefix?: string): Promise<string[]>;
  /** Undefined when there is no such object. */
  get(key: string): Promise<string | undefined>;
  put(key: string, text: string): Promise<void>;
  delete(key: string): Promise<void>;
  stop(): Promise<void>;
}

const BUCKET = 'terraform-states';

/** Starts a real MinIO on a loopback address, with an empty bucket for state. */
export async function startMinio({ binary, host = '127.0.0.1' }: { binary: string; host?: string }): Promise<Minio> {
  const address = `${host}:${await freePort(host)}`;
  const url = `http://${address}`;
  const accessKey = 'sandbox';
  const secretKey = `sandbox-${randomBytes(8).toString('hex')}`;
  const { dir, remove } = tempDir();
  const server = start(binary, ['server', '--quiet', '--address', address, path.join(dir, 'data')], {
    env: {
      PATH: process.env.PATH,
      HOME: dir,
      MINIO_ROOT_USER: accessKey,
      MINIO_ROOT_PASSWORD: secretKey,
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
      // Without it, MinIO reserves gigabytes of buffers.
      MINIO_CI_CD: 'on',
    },
  });
  const stop = async (): Promise<void> => {
    // Its data is about to be deleted, so there is nothing to flush.
    server.kill('SIGKILL');
    await server.done;
    await remove();
  };

  const client = new AwsClient({ accessKeyId: accessKey, secretAccessKey: secretKey, service: 's3', retries: 0 });
  const request = async (method: string, target: string, body?: string): Promise<string | undefined> => {
    const signal = AbortSignal.timeout(30_000);
    const response = await client.fetch(`${url}/${BUCKET}${target}`, { method, body, signal });
    const text = await response.text();
    if (response.ok) return text;
    if (text.includes('<Code>NoSuchKey</Code>')) return undefined;
    throw new Error(`MinIO answered ${method} /${BUCKET}${target} with ${response.status}: ${text}`);
  };
  const object = (key: string): string => `/${key.split('/').map(encodeURIComponent).join('/')}`;

  let exited = false;
  void server.done.then(() => (exited = true));
  for (const deadline = Date.now() + 120_000; ; await sleep(50)) {
    const failure = await request('PUT', '').then(() => undefined, (error: Error) => error);
    if (!failure) break;
    if (exited || Date.now() > deadline) {
      await stop();
      throw new Error(`MinIO did not start (${failure.message}):\n${(await server.done).output}`);
    }
  }

  return {
    url,
    accessKey,
    secretKey,
    bucket: BUCKET,
    list: async (prefix = '') => {
      const xml = await request('GET', `?list-type=2&encoding-type=url&prefix=${encodeURIComponent(prefix)}`) ?? '';
      if (xml.includes('<IsTruncated>true')) throw new Error(`Too many objects start with "${prefix}" for one page`);
      // URL encoding leaves no markup in a key.
      return [...xml.matchAll(/<Key>(.*?)<\/Key>/g)].map(([, key]) => decodeURIComponent(key.replaceAll('+', ' ')));
    },
    get: (key) => request('GET', object(key)),
    put: async (key, text) => void await request('PUT', object(key), text),
    delete: async (key) => void await request('DELETE', object(key)),
    stop,
  };
}

/** MinIO 2025.01 cannot choose a port itself and say which. */
async function freePort(host: string): Promise<number> {
  const probe = createServer().listen(0, host);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
