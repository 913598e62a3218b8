import { parseArgs } from 'node:util';
import { startSandbox, TALOS_PROGRAMS } from '.';
import { CLIENTS, type RealNodes } from './real-nodes';
import { ensureKit } from './real-nodes/kit';
import { serverIn, startRealSandbox } from './real-nodes/sandbox';
import { chooseEngine, ensureMirror, ensurePrograms, type Mirror } from './tools';
import { shellQuote } from './tools/process';

const HELP = `Usage: npm run sandbox -- [--registry] [--engine terraform|tofu] [--max-tiers N]
                          [--real-nodes [--metal N] [--server]]

Starts a cloud on loopback to deploy the examples into: stand-ins for the CloudStack, Talos and MAAS APIs, and a
real MinIO, etcd and Kubernetes API server. Ctrl-C stops it, and it keeps nothing.

  --registry      download the providers that no local mirror has from the Terraform Registry
  --engine NAME   the engine for cdktf to run (default: the one on PATH, or else terraform)
  --max-tiers N   tiers allowed in a VPC (default: 3, as in CloudStack)
  --real-nodes    boot Talos itself, in a container, for each machine, behind real HAProxy. It needs root
  --metal N       how many more real nodes wait in maintenance mode (default: 2)
  --server        boot the machines of the CloudStack on loopback that CLOUDSTACK_API_URL and its keys name

Missing programs are installed from conda-forge; see \`npm run tools -- --help\`.`;

/** Left over from real work, these would go to MinIO with its keys, or put the sandbox's providers in a real cache. */
const UNSET = ['AWS_PROFILE', 'AWS_SESSION_TOKEN', 'TF_PLUGIN_CACHE_DIR'];

function wayIn({ clients, metal }: RealNodes): string[] {
  const shell = (client: keyof typeof clients): string => clients[client].enter(['bash']).flat().join(' ');
  return [
    ...metal.map(({ name, address }) => `# ${name} waits in maintenance mode at ${address}.`),
    `# To call as ${CLIENTS.stranger}, who is no administrator: ${shell('stranger')}`,
    '# In another terminal, as root, in the root of the checkout, enter the nodes\' network. It has no way out.',
    'npm run example',
    shell('admin'),
    '# Then paste this:',
  ];
}

function instructions(env: Record<string, string>, mirror: Mirror, nodes?: RealNodes): string {
  const absent = Object.entries(mirror.providers).filter(([, { real }]) => !real).map(([name]) => name);
  return [
    '',
    ...nodes ? wayIn(nodes) : ['# Paste this into another terminal, in the root of the checkout:'],
    `unset ${UNSET.join(' ')}`,
    ...Object.entries(env).map(([name, value]) => `export ${name}=${shellQuote(value)}`),
    ...nodes ? [] : ['npm run example'],
    'cd examples/talos-cluster',
    'rm -rf cdktf.out',
    'npx cdktf deploy sandbox',
    '',
    '# Terraform ties cdktf.out to one state store, so delete it again before you deploy anywhere else.',
    ...absent.map((name) => `# The real ${name} provider is absent: a plan works, but a deploy fails part way.`),
    ...absent.length > 0
      ? ['# To get it, run `npm run sandbox -- --registry`, or set SOVEREIGN_PROVIDER_MIRROR to a mirror that has it.']
      : [],
    '',
    'The sandbox is ready, and logs each call below. Ctrl-C stops it.',
  ].join('\n');
}

/** The handlers stay, because npm and the terminal each send their own Ctrl-C. */
function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    process.stdout.on('error', () => resolve());
  });
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      'registry': { type: 'boolean' },
      'engine': { type: 'string' },
      'max-tiers': { type: 'string', default: '3' },
      'real-nodes': { type: 'boolean' },
      'metal': { type: 'string' },
      'server': { type: 'boolean' },
      'help': { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  const engine = values.engine ?? await chooseEngine();
  if (engine !== 'terraform' && engine !== 'tofu') throw new Error(`--engine must be terraform or tofu, got ${engine}`);
  if (!/^[1-9]\d*$/.test(values['max-tiers'])) {
    throw new Error(`--max-tiers must be a whole number above 0, got ${values['max-tiers']}`);
  }
  const { 'real-nodes': real, metal = '2' } = values;
  if (!real && (values.metal !== undefined || values.server)) throw new Error('--metal and --server need --real-nodes');
  if (!/^\d\d?$/.test(metal)) throw new Error(`--metal must be a whole number below 100, got ${metal}`);
  const server = values.server ? serverIn(process.env) : undefined;

  const log = console.log;
  if (real) await ensureKit({ log });
  const programs = await ensurePrograms([engine, 'minio', ...real ? [] : TALOS_PROGRAMS], { log });
  const mirror = await ensureMirror({ log, registry: values.registry });
  const stop = stopRequested();
  // Real nodes list the cloud every two seconds, which would drown the other calls.
  const writes = (line: string): void => void (/^cloudstack +list/.test(line) || log(line));
  const maxTiers = Number(values['max-tiers']);
  const sandbox = real
    ? await startRealSandbox({ log: writes, maxTiers, server, metal: Number(metal) })
    : await startSandbox({ log, maxTiers });
  const nodes = 'nodes' in sandbox ? sandbox.nodes : undefined;
  log(instructions({ ...sandbox.env, TERRAFORM_BINARY_NAME: programs[engine] }, mirror, nodes));
  await stop;
  await sandbox.stop();
  log('The sandbox has stopped.');
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
