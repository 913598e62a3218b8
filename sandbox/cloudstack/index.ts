import { once } from 'node:events';
import { type AddressInfo, isIPv4 } from 'node:net';
import { Cloud } from './cloud';
import { Dispatcher } from './dispatcher';
import { leftovers, topology } from './inspect';
import { seedState } from './seed';
import { API_PATH, createApiServer } from './server';
import { settingsWith } from './settings';
import type { Account } from './signature';
import type { CloudStackOptions, CloudStackStandIn } from './types';

export { describeCall } from './inspect';
export { NO_QUOTAS, SANDBOX_CLOUD, type Settings, STOCK_SETTINGS } from './settings';
export type * from './state';
export type * from './types';

const USER: Account = { name: 'user', admin: false, apiKey: 'sandbox-api-key', secretKey: 'sandbox-secret-key' };
const ADMIN: Account = { name: 'admin', admin: true, apiKey: 'sandbox-admin-key', secretKey: 'sandbox-admin-secret' };

const DOCUMENTATION_PREFIXES = ['192.0.2', '198.51.100', '203.0.113'];

/** Starts a stand-in for the CloudStack API on loopback. */
export async function startCloudStack(options: CloudStackOptions): Promise<CloudStackStandIn> {
  const { publicPrefix, port = 0, clockOffsetMs = 0, version = '4.22.1.0' } = options;
  const { host = { cpus: 32, memoryMib: 131072 } } = options;
  const onLoopback = publicPrefix.startsWith('127.') && isIPv4(`${publicPrefix}.1`);
  if (!onLoopback && !DOCUMENTATION_PREFIXES.includes(publicPrefix)) {
    throw new Error('publicPrefix must be three octets inside 127.0.0.0/8, such as 127.20.1, or one of '
      + `${DOCUMENTATION_PREFIXES.join(', ')}; got ${publicPrefix}`);
  }
  const state = seedState(options);
  const cloud = new Cloud(state, settingsWith(options.settings), { publicPrefix, host, clockOffsetMs, version });
  const dispatcher = new Dispatcher(cloud);
  const server = createApiServer(cloud, dispatcher, [USER, ADMIN]);
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${API_PATH}`,
    apiKey: USER.apiKey,
    secretKey: USER.secretKey,
    adminApiKey: ADMIN.apiKey,
    adminSecretKey: ADMIN.secretKey,
    state,
    settings: cloud.settings,
    calls: dispatcher.calls,
    faults: dispatcher.faults,
    onCall(listener) {
      dispatcher.listeners.add(listener);
      return () => void dispatcher.listeners.delete(listener);
    },
    call: (command, params = {}) => dispatcher.call(USER, command, params),
    callAsAdmin: (command, params = {}) => dispatcher.call(ADMIN, command, params),
    send: (account, command, params) => dispatcher.send(account === 'admin' ? ADMIN : USER, command, params),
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
