import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer, RequestListener, Server } from 'node:http';
import { AddressInfo, Socket } from 'node:net';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import { CloudStackOptions, CloudStackStandIn, SANDBOX_CLOUD, startCloudStack } from '../../../sandbox/cloudstack';
import { MachineImage, MachineSize, VirtualMachine } from '../../../src';
import { newCluster, newVpc } from '../../support/stacks';
import { synth, tempFolder } from '../../support/synth';
import { cli } from '../support';

export const LARGE = MachineSize.offering('Large Instance');
export const UBUNTU = MachineImage.lookup('Ubuntu 24.04 LTS');

const clouds: CloudStackStandIn[] = [];
const servers: Server[] = [];
const strangers: string[] = [];

// A stack's image is on the internet unless a test says otherwise. No slip may lead to a connection there.
beforeEach(() => {
  const { connect } = Socket.prototype;
  jest.spyOn(Socket.prototype, 'connect').mockImplementation(function (this: Socket, ...args: any[]) {
    const { host } = [args[0]].flat()[0];
    if (host === '127.0.0.1') return (connect as any).apply(this, args);
    strangers.push(host);
    throw new Error(`${host} is not loopback`);
  });
});

// What synth warns of is tested with its rules.
beforeEach(() => void jest.spyOn(console, 'warn').mockImplementation());

afterEach(async () => {
  jest.restoreAllMocks();
  for (const server of servers.splice(0)) server.close().closeAllConnections();
  for (const cloud of clouds.splice(0)) await cloud.stop();
  expect(strangers.splice(0)).toEqual([]);
});

/** A stock cloud that lets users expunge and has the sandbox's offerings, but for `options`. */
export async function newCloud(options: Partial<CloudStackOptions> = {}): Promise<CloudStackStandIn> {
  const settings = { 'allow.user.expunge.recover.vm': true, ...options.settings };
  const { serviceOfferings } = SANDBOX_CLOUD;
  const cloud = await startCloudStack({ publicPrefix: '127.30.1', serviceOfferings, ...options, settings });
  clouds.push(cloud);
  return cloud;
}

/** Serves on loopback until the test ends, and gives the origin. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The cloud with some of its replies changed, for what the stand-in has no setting for. */
export async function answering(cloud: CloudStackStandIn, edits: Record<string, (reply: any) => object>) {
  const origin = await serve(async (request, response) => {
    const url = new URL(request.url!, cloud.url);
    const real = await fetch(url);
    const [[key, reply]] = Object.entries(await real.json() as object);
    const edit = edits[url.searchParams.get('command')!];
    response.writeHead(edit ? 200 : real.status).end(JSON.stringify({ [key]: edit ? edit(reply) : reply }));
  });
  return { ...cloud, url: `${origin}/client/api` };
}

export function asAdmin(cloud: CloudStackStandIn): CloudStackStandIn {
  return { ...cloud, apiKey: cloud.adminApiKey, secretKey: cloud.adminSecretKey };
}

/** A PATH whose only program answers `version`. */
export function engine(name: string, answer: string) {
  const PATH = tempFolder();
  fs.writeFileSync(path.join(PATH, name), `#!/bin/sh\necho '${answer}'\n`, { mode: 0o755 });
  return { PATH };
}

/** The stack of one machine, `test/vm`. */
export function oneMachine(props: object = {}, vpcProps: object = {}): TerraformStack {
  const vpc = newVpc(vpcProps);
  const network = vpc.addTier('web', { cidr: '10.0.1.0/24' });
  const stack = TerraformStack.of(vpc);
  new VirtualMachine(stack, 'vm', { network, image: UBUNTU, size: LARGE, ...props });
  return stack;
}

/** `test/k8s`, of one node. */
export function smallCluster(props: object = {}, vpcProps: object = {}) {
  return newCluster({ controlPlane: { count: 1, size: LARGE }, ...props }, newVpc(vpcProps));
}

interface Run {
  env?: Record<string, string>;
  args?: string[];
  /** Whether image URLs are requested, in which case they must be on loopback. */
  images?: boolean;
}

const folders = new WeakMap<TerraformStack, string>();

/** Every run must be read-only, and keep the keys to itself. */
export async function doctor(cloud: CloudStackStandIn, scope: any, { env: changes, args = [], images }: Run = {}) {
  const env = {
    ...engine('terraform', 'Terraform v1.15.5'),
    CLOUDSTACK_API_URL: cloud.url, CLOUDSTACK_API_KEY: cloud.apiKey, CLOUDSTACK_SECRET_KEY: cloud.secretKey,
    AWS_ACCESS_KEY_ID: 'x', AWS_REQUEST_CHECKSUM_CALCULATION: 'when_required',
    ...changes,
  };
  const stack = TerraformStack.of(scope);
  if (!folders.has(stack)) folders.set(stack, synth(stack).dir);
  const before = cloud.calls.length;
  const line = ['doctor', ...args, ...images ? [] : ['--skip-images']];
  const { code, output } = await cli(line, { cwd: folders.get(stack), env });
  const calls = cloud.calls.slice(before);
  expect(calls.filter(({ command }) => !command.startsWith('list'))).toEqual([]);
  for (const key of [cloud.apiKey, cloud.secretKey]) expect(output).not.toContain(key);
  const lines = (status: string) =>
    output.split('\n').filter((each) => each.startsWith(status)).map((each) => each.slice(9));
  const [ok, failed, warnings, notes] = ['ok', 'failed', 'warning', 'note'].map(lines);
  return { code, output, calls, ok, failed, warnings, notes };
}

export const CLEAN = { code: 0, failed: [], warnings: [] };
export const having = (text: string | RegExp) =>
  (typeof text === 'string' ? expect.stringContaining(text) : expect.stringMatching(text));
export const fails = (text: string | RegExp) => ({ code: 1, failed: [having(text)], warnings: [] });
export const warns = (text: string | RegExp) => ({ code: 0, failed: [], warnings: [having(text)] });
export const given = (pair: string) => ({ args: ['--setting', pair] });
