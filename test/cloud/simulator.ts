// Turns a new CloudStack simulator into a cloud that `npm run test:cloud` can use, and prints the variables for it.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Params } from './client';

const ZONE = 'zone-1';
const PROJECT = 'platform';
const ACCOUNT = 'tester';
const TEMPLATE = 'CentOS 5.6 (64-bit) no GUI (Simulator)';
// The simulator only records its addresses. They are all from the ranges that are reserved for documentation.
const [POD, PUBLIC] = ['192.0.2', '198.51.100'];
const NETMASK = '255.255.255.0';

async function waitFor<T>(what: string, probe: () => Promise<T | undefined>): Promise<T> {
  console.error(`Waiting for ${what}`);
  for (const deadline = Date.now() + 900_000; Date.now() < deadline; await sleep(3000)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Gave up after 15 minutes of waiting for ${what}`);
}

/** Logs in with the password of a new server, and gives the administrator API keys if it has none. */
async function adminKeys(url: string) {
  const post = (params: Params, cookie = '') => fetch(url, {
    method: 'POST',
    headers: { cookie },
    body: new URLSearchParams({ ...params, response: 'json' }),
    signal: AbortSignal.timeout(30_000),
  });
  const login = await waitFor('the server to accept its first password', () =>
    post({ command: 'login', username: 'admin', password: 'password' })
      .then((response) => (response.ok ? response : undefined), () => undefined));
  const { sessionkey, userid: id } = (await login.json() as any).loginresponse;
  const cookie = login.headers.getSetCookie().map((each) => each.split(';')[0]).join('; ');
  const call = async (command: string) => {
    const [reply] = Object.values<any>(await (await post({ command, id, sessionkey }, cookie)).json() as object);
    if (reply.errortext) throw new Error(`${command} failed: ${reply.errortext}`);
    return reply;
  };
  const { userkeys } = await call('getUserKeys');
  return userkeys?.apikey ? userkeys : (await call('registerUserKeys')).userkeys;
}

/** Creates a record unless one of that name exists, so that a second run finishes what the first began. */
async function ensure(admin: Client, plural: string, command: string, name: string, params: Params) {
  const find = async () => (await admin.list(plural, { listall: 'true' })).find((row) => row.name === name);
  if (!await find()) await admin.call(command, { name, ...params });
  return find();
}

async function addNetwork(admin: Client, zoneid: string) {
  const { id: physicalnetworkid, state } = await ensure(admin, 'PhysicalNetworks', 'createPhysicalNetwork', 'main', {
    zoneid, vlan: '100-400', isolationmethods: 'VLAN',
  });
  if (state === 'Enabled') return;
  for (const traffictype of ['Guest', 'Management', 'Public']) {
    await admin.call('addTrafficType', { physicalnetworkid, traffictype });
  }
  for (const name of ['VirtualRouter', 'VpcVirtualRouter', 'InternalLbVm']) {
    const [{ id: nspid }] = await admin.list('NetworkServiceProviders', { physicalnetworkid, name });
    const kind = name === 'InternalLbVm' ? 'InternalLoadBalancer' : 'VirtualRouter';
    const [{ id }] = await admin.list(`${kind}Elements`, { nspid });
    await admin.call(`configure${kind}Element`, { id, enabled: 'true' });
    await admin.call('updateNetworkServiceProvider', { id: nspid, state: 'Enabled' });
  }
  // The range leaves out the addresses that the suites use for outsiders and for the far ends of VPNs.
  await admin.call('createVlanIpRange', {
    zoneid, vlan: '50', forvirtualnetwork: 'true',
    gateway: `${PUBLIC}.254`, netmask: NETMASK, startip: `${PUBLIC}.100`, endip: `${PUBLIC}.250`,
  });
  await admin.call('updatePhysicalNetwork', { id: physicalnetworkid, state: 'Enabled' });
}

async function addZone(admin: Client) {
  const { id: zoneid } = await ensure(admin, 'Zones', 'createZone', ZONE, {
    networktype: 'Advanced', dns1: `${POD}.253`, internaldns1: `${POD}.253`, guestcidraddress: '10.1.1.0/24',
  });
  await addNetwork(admin, zoneid);
  const { id: podid } = await ensure(admin, 'Pods', 'createPod', 'pod', {
    zoneid, gateway: `${POD}.254`, netmask: NETMASK, startip: `${POD}.10`, endip: `${POD}.200`,
  });
  const place = { zoneid, podid, hypervisor: 'Simulator' };
  const { id: clusterid } = await ensure(admin, 'Clusters', 'addCluster', 'cluster', {
    ...place, clustername: 'cluster', clustertype: 'CloudManaged',
  });
  for (let host = (await admin.list('Hosts', { clusterid })).length; host < 4; host++) {
    const url = `http://sim/h${host}/cpucore=32&memory=${128 * 2 ** 30}`;
    await admin.call('addHost', { ...place, clusterid, url, username: 'root', password: 'password' });
  }
  await ensure(admin, 'StoragePools', 'createStoragePool', 'primary', {
    zoneid, podid, clusterid, url: `nfs://${POD}.252/primary`,
  });
  await ensure(admin, 'ImageStores', 'addImageStore', 'secondary', {
    zoneid, provider: 'NFS', url: `nfs://${POD}.252/secondary`,
  });
  await admin.call('updateZone', { id: zoneid, allocationstate: 'Enabled' });
}

/** An account with the User role and stock quotas, which owns the project. Returns its keys. */
async function addTenant(admin: Client) {
  const { domainid, user: [{ id }] } = await ensure(admin, 'Accounts', 'createAccount', ACCOUNT, {
    accounttype: '0', username: ACCOUNT, password: randomUUID(),
    firstname: 'Test', lastname: 'User', email: 'tester@example.com',
  });
  await ensure(admin, 'Projects', 'createProject', PROJECT, { displaytext: PROJECT, account: ACCOUNT, domainid });
  const keys = await admin.call('getUserKeys', { id });
  return keys.apikey ? keys : admin.call('registerUserKeys', { id });
}

async function main(url = '') {
  if (!/^http:\/\/(127\.0\.0\.1|localhost):\d+\/client\/api$/.test(url)) {
    throw new Error(`Give the API of a simulator on this machine, such as http://127.0.0.1:8080/client/api; got "${url}"`);
  }
  const root = await adminKeys(url);
  const admin = new Client(url, root.apikey, root.secretkey);
  const foreign = (await admin.list('Zones')).find(({ name }) => name !== ZONE);
  if (foreign) throw new Error(`This is not a new simulator: it has the zone ${foreign.name}`);

  await admin.call('updateConfiguration', { name: 'allow.user.expunge.recover.vm', value: 'true' });
  const offering = (name: string, params: Params) =>
    ensure(admin, 'ServiceOfferings', 'createServiceOffering', name, { displaytext: name, ...params });
  await offering('Custom', { customized: 'true' });
  await offering('Large Instance', { cpunumber: '4', cpuspeed: '2000', memory: '8192' });
  await addZone(admin);
  const user = await addTenant(admin);
  await waitFor('the system machines and the template', async () =>
    (await admin.list('SystemVms', { state: 'Running' })).length === 2
    && (await admin.list('Templates', { templatefilter: 'featured', name: TEMPLATE })).some(({ isready }) => isready));

  const variables = {
    CLOUDSTACK_API_URL: url,
    CLOUDSTACK_API_KEY: user.apikey,
    CLOUDSTACK_SECRET_KEY: user.secretkey,
    CLOUDSTACK_TEST_ZONE: ZONE,
    CLOUDSTACK_TEST_PROJECT: PROJECT,
    CLOUDSTACK_TEST_TEMPLATE: TEMPLATE,
  };
  for (const [name, value] of Object.entries(variables)) console.log(`export ${name}='${value}'`);
}

main(process.argv[2]).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
