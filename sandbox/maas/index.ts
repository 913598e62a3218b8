import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { hostRoutes } from './hosts';
import { labelRoutes } from './labels';
import { machineRoutes } from './machines';
import { networkRoutes } from './networks';
import { ApiError, refuse, Region, type Routes } from './state';

export type { Machine, Region } from './state';

export interface MaasCall {
  method: string;
  /** Below the API's root, without the final slash. */
  path: string;
  op: string;
  form: URLSearchParams;
  status: number;
}

export interface MaasOptions {
  /** Serves HTTPS with this key and certificate. */
  tls?: { key: string; cert: string };
  onCall?: (call: MaasCall) => void;
}

export interface MaasStandIn {
  url: string;
  apiKey: string;
  /** It starts with the VM hosts host-1 and host-2, and with `idle`, a small Ready machine. */
  region: Region;
  calls: MaasCall[];
  stop(): Promise<void>;
}

const ROOT = '/MAAS/api/2.0/';
const [CONSUMER, TOKEN, SECRET] = ['sandbox-consumer', 'sandbox-token', 'sandbox-secret'];

/** Leaves out the form, which may hold secrets. */
export function describeCall({ method, path, op, status }: MaasCall): string {
  return `${method} ${path}${op && ` ${op}`}${status >= 400 ? ` -> ${status}` : ''}`;
}

/** OAuth 1 with the PLAINTEXT method. */
function authenticate(header = ''): void {
  const pairs = [...header.matchAll(/oauth_(\w+)="([^"]*)"/g)]
    .map(([, key, value]) => [key, decodeURIComponent(value)]);
  const { consumer_key: consumer, token, signature, signature_method: method } = Object.fromEntries(pairs);
  if (method !== 'PLAINTEXT' || consumer !== CONSUMER || token !== TOKEN || signature !== `&${SECRET}`) {
    refuse(401, 'Authorization Error: Invalid API key.');
  }
}

function dispatch(routes: Routes, { method, path, op, form }: MaasCall): unknown {
  const steps = path.split('/');
  // Names and ids take turns in every path.
  const pattern = steps.map((step, index) => (index % 2 === 1 ? '*' : step)).join('/');
  const route = routes[`${method} ${pattern} ${op}`.trim()] ?? refuse(404, 'Unknown API endpoint.');
  return route(form, ...steps.filter((_, index) => index % 2 === 1));
}

/** Starts a stand-in for the MAAS API on loopback. It keeps records, and boots nothing. */
export async function startMaas({ tls, onCall }: MaasOptions = {}): Promise<MaasStandIn> {
  const region = new Region();
  for (const name of ['host-1', 'host-2']) {
    const { systemId } = region.addMachine({ hostname: name, status: 'Deployed', cpus: 32, memoryMib: 131_072 });
    region.addHost({ name, systemId });
  }
  region.addMachine({ hostname: 'idle', cpus: 2, memoryMib: 2048 });
  const routes: Routes = {
    'GET version': () => ({ version: '3.7.3' }),
    ...machineRoutes(region), ...hostRoutes(region), ...networkRoutes(region), ...labelRoutes(region),
  };
  const calls: MaasCall[] = [];

  async function serve(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    const form = new URLSearchParams([...searchParams, ...new URLSearchParams(await text(request))]);
    const path = pathname.slice(ROOT.length, -1);
    const call = { method: request.method ?? '', path, op: searchParams.get('op') ?? '', form, status: 200 };
    let body: string | undefined;
    try {
      if (!pathname.startsWith(ROOT) || !pathname.endsWith('/')) refuse(404, 'Unknown API endpoint.');
      if (path !== 'version') authenticate(request.headers.authorization);
      region.settle();
      const answer = dispatch(routes, call);
      if (answer === undefined) call.status = 204;
      else body = JSON.stringify(call.method === 'PUT' ? { ...answer, resource_uri: pathname } : answer);
    } catch (error) {
      call.status = error instanceof ApiError ? error.status : 500;
      body = (error as Error).message;
    }
    calls.push(call);
    onCall?.(call);
    const type = call.status < 400 ? 'application/json' : 'text/plain';
    response.writeHead(call.status, { 'content-type': type }).end(body);
  }

  const listener: http.RequestListener = (request, response) =>
    void serve(request, response).catch(() => response.destroy());
  const server = (tls ? https.createServer(tls, listener) : http.createServer(listener)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `${tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}/MAAS`,
    apiKey: `${CONSUMER}:${TOKEN}:${SECRET}`,
    region,
    calls,
    stop: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
