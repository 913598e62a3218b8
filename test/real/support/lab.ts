import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'yaml';
import type { RealNodes } from '../../../sandbox/real-nodes';
import type { NetworkNamespace } from '../../../sandbox/real-nodes/namespace';

/** One pod that answers on node port 30080 with the name of its node. */
export const CHART = path.join(__dirname, '..', 'chart');

const GET = `const [url, json] = process.argv.slice(1);
const { body, ...options } = JSON.parse(json);
require(new URL(url).protocol.slice(0, -1))
  .request(url, { ...options, signal: AbortSignal.timeout(20000) }, (reply) => reply.pipe(process.stdout))
  .on('error', ({ code }) => process.stdout.write(code))
  .end(body);`;

/** Shows what becomes of the nodes while a test waits for them. */
export function log(line: string): void {
  if (!line.startsWith('cloudstack')) process.stderr.write(`${line}\n`);
}

/** The body that a client gets, or the code of its error. */
export function get(client: NetworkNamespace, url: string, options: object = {}): Promise<string> {
  return client.run([process.execPath, '-e', GET, url, JSON.stringify(options)]);
}

export async function kube(
  nodes: RealNodes, kubeconfig: string, resource: string, read = JSON.parse, options: object = {},
): Promise<any> {
  const { clusters: [{ cluster }], users: [{ user }] } = parse(kubeconfig);
  const [ca, cert, key] = [
    cluster['certificate-authority-data'], user['client-certificate-data'], user['client-key-data'],
  ].map(atob);
  return read(await get(nodes.clients.admin, `${cluster.server}${resource}`, { ca, cert, key, ...options }));
}

/** Each Node's Ready condition, by its name. */
export async function readiness(nodes: RealNodes, kubeconfig: string): Promise<Record<string, string>> {
  const { items } = await kube(nodes, kubeconfig, '/api/v1/nodes');
  return Object.fromEntries(items.map(({ metadata, status }: any) =>
    [metadata.name, status.conditions.find(({ type }: any) => type === 'Ready').status]));
}

/** Asks until the check passes, and throws its last failure if it never does. */
export async function eventually(check: () => unknown, seconds = 120): Promise<void> {
  for (const deadline = Date.now() + seconds * 1000; ; await sleep(1000)) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Adds the end of each node's console to a failure, since the nodes are gone by the time that it is read. */
export function withConsoles(nodes: RealNodes): (error: Error) => never {
  return (error) => {
    const tails = Object.entries(nodes.consoles())
      .map(([name, text]) => `\n${name}:\n${text.split('\n').slice(-30).join('\n')}`);
    throw new Error(error.message + tails.join(''));
  };
}
