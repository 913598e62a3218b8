import { MaasStandIn, startMaas } from '../../../sandbox/maas';

let maas: MaasStandIn;
beforeEach(async () => {
  maas = await startMaas();
});
afterEach(() => maas.stop());

async function call(method: string, path: string, form?: Record<string, string>, key = maas.apiKey) {
  const [consumer, token, secret] = key.split(':');
  const authorization = `OAuth oauth_signature_method="PLAINTEXT", oauth_consumer_key="${consumer}", `
    + `oauth_token="${token}", oauth_signature="%26${secret}"`;
  const response = await fetch(`${maas.url}/api/2.0/${path}`, {
    method, headers: { authorization }, body: form && new URLSearchParams(form),
  });
  const text = await response.text();
  return { status: response.status, body: response.status === 200 ? JSON.parse(text) : text };
}
const post = (path: string, form: Record<string, string> = {}) => call('POST', path, form);
const allocate = (form: Record<string, string>) => post('machines/?op=allocate', form);

test('refuses a wrong key, and a path without its final slash', async () => {
  expect((await call('GET', 'machines/', undefined, `${maas.apiKey}x`)).status).toBe(401);
  expect((await call('GET', 'machines')).status).toBe(404);
});

test('allocates the cheapest match, and not the VM that was just composed', async () => {
  await post(`pods/${maas.region.hosts[0].id}/?op=compose`, { hostname: 'new', cores: '2', memory: '4096' });
  maas.region.addMachine({ hostname: 'middle', cpus: 3, memoryMib: 2048 });
  const taken = [];
  for (let turn = 0; turn < 3; turn++) taken.push((await allocate({ cpu_count: '2' })).body.hostname);
  expect(taken).toEqual(['idle', 'middle', 'new']);
});

test('composes for a missed host name and deletes that on release, but refuses a missed system id', async () => {
  expect((await allocate({ system_id: 'abc123' })).status).toBe(409);
  const { body } = await allocate({ name: 'absent' });
  expect(body.pod.name).toBe('host-1');
  await post(`machines/${body.system_id}/?op=release`);
  expect((await call('GET', `machines/${body.system_id}/`)).status).toBe(404);
});

test('deploys once, and then keeps its interfaces fixed', async () => {
  const { system_id: id, interface_set: [nic] } = (await allocate({})).body;
  expect((await post(`machines/${id}/?op=deploy`)).body.status_name).toBe('Deploying');
  expect((await call('GET', `machines/${id}/`)).body.status_name).toBe('Deployed');
  expect((await post(`machines/${id}/?op=deploy`)).status).toBe(409);
  expect((await post(`nodes/${id}/interfaces/${nic.id}/?op=disconnect`)).status).toBe(409);
  expect((await post(`machines/${id}/?op=release`, { erase: 'true' })).body.status_name).toBe('Disk erasing');
});

test('refuses a VM with too little memory', async () => {
  expect((await post(`pods/${maas.region.hosts[0].id}/?op=compose`, { memory: '2' })).status).toBe(400);
});

test('refuses DHCP without a range, overlapping ranges, and deleting a fabric in use', async () => {
  const fabric = `fabrics/${(await post('fabrics/', { name: 'f' })).body.id}/`;
  const [vlan] = (await call('GET', `${fabric}vlans/`)).body;
  const subnet = String((await post('subnets/', { cidr: '10.0.0.0/24', vlan: vlan.id })).body.id);
  const dhcp = () => call('PUT', `${fabric}vlans/0/`, { dhcp_on: 'true', primary_rack: 'rack01' });
  const range = () => post('ipranges/', { type: 'dynamic', subnet, start_ip: '10.0.0.9', end_ip: '10.0.0.99' });
  const answers = [await dhcp(), await range(), await range(), await dhcp(), await call('DELETE', fabric)];
  expect(answers.map(({ status }) => status)).toEqual([400, 200, 400, 200, 400]);
});

test('knows a MAC address in any spelling, and commissions a new machine unless told not to', async () => {
  const enlist = (mac: string, more = {}) =>
    post('machines/', { mac_addresses: mac, architecture: 'amd64/generic', ...more });
  expect((await enlist(' 52-54-0-AA-BB-CC ', { hostname: 'first' })).body)
    .toMatchObject({ status_name: 'Commissioning', boot_interface: { mac_address: '52:54:00:aa:bb:cc' } });
  expect(await enlist('5254.0aa.bbcc'))
    .toEqual({ status: 400, body: 'MAC address 52:54:00:aa:bb:cc already in use on first.' });
  expect(await enlist('first')).toEqual({ status: 400, body: '\'first\' is not a valid MAC address.' });
  expect((await enlist('52:54:00:aa:bb:cd', { commission: 'false' })).body.status_name).toBe('New');
});

test('deletes a deployed machine, but not a VM host', async () => {
  const { systemId } = maas.region.addMachine({ status: 'Deployed' });
  expect((await call('DELETE', `machines/${systemId}/`)).status).toBe(204);
  expect((await call('DELETE', `machines/${maas.region.hosts[0].systemId}/`)).status).toBe(400);
});
