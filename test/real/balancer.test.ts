// HAProxy on the router, in front of a server that this process plays. No node is needed.
import type { Socket } from 'node:net';
import { Balancer, type Rule } from '../../sandbox/real-nodes/balancer';
import { Enclosure } from '../../sandbox/real-nodes/enclosure';
import { ensureKit } from '../../sandbox/real-nodes/kit';
import { type Client, CLIENTS, Network, ROUTER } from '../../sandbox/real-nodes/network';
import { eventually } from './support/lab';

const RULE: Rule = {
  publicIp: '192.0.2.10',
  publicPort: 443,
  privatePort: 7000,
  cidrs: ['203.0.113.0/24'],
  algorithm: 'roundrobin',
  proxyProtocol: false,
  members: [{ id: 'one', address: ROUTER }],
};

/** Sends a word, waits, sends another, and prints all that came back before the connection closed. */
const CALL = `const [port, pause] = process.argv.slice(1).map(Number);
const socket = require('net').connect(port, '${RULE.publicIp}').on('error', () => {}).on('close', () => process.exit());
socket.on('data', (data) => process.stdout.write(data)).write('first ');
setTimeout(() => socket.write('last'), pause * 1000);`;

function echo(socket: Socket) {
  socket.on('error', () => undefined)
    .on('data', (data) => (String(data).endsWith('last') ? socket.end(data) : socket.write(data)));
}

let enclosure: Enclosure;
let network: Network;
let balancer: Balancer;
const call = (client: Client, port: number, pause = 0) =>
  network.clients[client].run([process.execPath, '-e', CALL, String(port), String(pause)]);

beforeAll(async () => {
  enclosure = await Enclosure.open(await ensureKit());
  network = new Network(enclosure);
  balancer = new Balancer(enclosure, () => undefined);
  await network.start();
  await network.serve(network.router, ROUTER, RULE.privatePort, echo);
  await balancer.serve([RULE, { ...RULE, publicPort: 444, cidrs: [], proxyProtocol: true }]);
  await eventually(async () => expect(await call('admin', 443)).toBe('first last'));
});
afterAll(async () => {
  await Promise.all([balancer.stop(), network.stop()]);
  await enclosure.close();
});

test('a source list turns a stranger away, and a rule without one does not', async () => {
  expect(await call('stranger', 443)).toBe('');
  expect(await call('stranger', 444)).toMatch(new RegExp(`^PROXY TCP4 ${CLIENTS.stranger} .*\r\nfirst last$`));
});

test('a connection outlives 40 silent seconds but not 60, and a change of rules cuts neither', async () => {
  let callers = 0;
  await network.serve(network.router, ROUTER, 7001, (socket) => echo(socket.once('data', () => callers++)));
  await balancer.serve([{ ...RULE, publicPort: 445, privatePort: 7001 }]);
  await eventually(async () => expect(await call('admin', 443)).toBe(''));
  const calls = Promise.all([call('admin', 445, 40), call('admin', 445, 60)]);
  await eventually(() => expect(callers).toBe(2));
  await balancer.serve([RULE]);
  expect(await calls).toEqual(['first last', 'first ']);
  expect([await call('admin', 443), await call('admin', 445)]).toEqual(['first last', '']);
});
