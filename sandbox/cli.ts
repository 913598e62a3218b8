import { parseArgs } from 'node:util';
import { startSandbox, TALOS_PROGRAMS } from '.';
import { chooseEngine, ensureMirror, ensurePrograms, type Mirror } from './tools';
import { shellQuote } from './tools/process';

const HELP = `Usage: npm run sandbox -- [--registry] [--engine terraform|tofu] [--max-tiers N]

Starts a cloud on loopback to deploy the examples into: stand-ins for the CloudStack, Talos and MAAS APIs, and a
real MinIO, etcd and Kubernetes API server. Ctrl-C stops it, and it keeps nothing.

  --registry      download the providers that no local mirror has from the Terraform Registry
  --engine NAME   the engine for cdktf to run (default: the one on PATH, or else terraform)
  --max-tiers N   tiers allowed in a VPC (default: 3, as in CloudStack)

Missing programs are installed from conda-forge; see \`npm run tools -- --help\`.`;

/** Left over from real work, these would go to MinIO with its keys, or put the sandbox's providers in a real cache. */
const UNSET = ['AWS_PROFILE', 'AWS_SESSION_TOKEN', 'TF_PLUGIN_CACHE_DIR'];

function instructions(env: Record<string, string>, mirror: Mirror): string {
  const absent = Object.entries(mirror.providers).filter(([, { real }]) => !real).map(([name]) => name);
  return [
    '',
    '# Paste this into another terminal, in the root of the checkout:',
    `unset ${UNSET.join(' ')}`,
    ...Object.entries(env).map(([name, value]) => `export ${name}=${shellQuote(value)}`),
    'npm run example',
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
      'help': { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  const engine = values.engine ?? await chooseEngine();
  if (engine !== 'terraform' && engine !== 'tofu') throw new Error(`--engine must be terraform or tofu, got ${engine}`);
  if (!/^[1-9]\d*$/.test(values['max-tiers'])) {
    throw new Error(`--max-tiers must be a whole number above 0, got ${values['max-tiers']}`);
  }

  const log = console.log;
  const programs = await ensurePrograms([engine, 'minio', ...TALOS_PROGRAMS], { log });
  const mirror = await ensureMirror({ log, registry: values.registry });
  const stop = stopRequested();
  const sandbox = await startSandbox({ log, maxTiers: Number(values['max-tiers']) });
  log(instructions({ ...sandbox.env, TERRAFORM_BINARY_NAME: programs[engine] }, mirror));
  await stop;
  await sandbox.stop();
  log('The sandbox has stopped.');
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
