import { once } from 'node:events';
import { type AddressInfo, isIPv4 } from 'node:net';
import { Cloud } from './cloud';
import { Dispatcher } from './dispatcher';
import { leftovers, topology } from './inspect';
import { seedState } from './seed';
import { API_PATH, createApiServer } from './server';
import type { Account } from './signature';
import type { CloudStackOptions, CloudStackStandIn } from './types';

export { describeCall } from './inspect';
export type * from './state';
export type * from './types';

const USER: Account = { name: 'user', admin: false, apiKey: 'sandbox-api-key', secretKey: 'sandbox-secret-key' };
const ADMIN: Account = { name: 'admin', admin: true, apiKey: 'sandbox-admin-key', secretKey: 'sandbox-admin-secret' };

/** Starts a stand-in for the CloudStack API on loopback. */
export async function startCloudStack(options: CloudStackOptions): Promise<CloudStackStandIn> {
  const { publicPrefix, port = 0, maxTiers = 3, allowUserExpunge = true } = options;
  if (!publicPrefix.startsWith('127.') || !isIPv4(`${publicPrefix}.1`)) {
    throw new Error(`publicPrefix must be three octets inside 127.0.0.0/8, such as 127.20.1; got ${publicPrefix}`);
  }
  const state = seedState();
  const dispatcher = new Dispatcher(new Cloud(state, { publicPrefix, port, maxTiers, allowUserExpunge }));
  const server = createApiServer(dispatcher, [USER, ADMIN]);
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${API_PATH}`,
    apiKey: USER.apiKey,
    secretKey: USER.secretKey,
    adminApiKey: ADMIN.apiKey,
    adminSecretKey: ADMIN.secretKey,
    state,
    calls: dispatcher.calls,
    faults: dispatcher.faults,
    onCall(listener) {
      dispatcher.listeners.add(listener);
      return () => void dispatcher.listeners.delete(listener);
    },
    call: (command, params = {}) => dispatcher.call(USER, command, params),
    callAsAdmin: (command, params = {}) => dispatcher.call(ADMIN, command, params),
    topology: () => topology(state),
    leftovers: () => leftovers(state),
    async stop() {
      dispatcher.close();
      await new Promise((resolve) => server.close(resolve).closeAllConnections());
      const defects = dispatcher.defects.splice(0);
      if (defects.length > 0) throw defects[0];
    },
  };
}
