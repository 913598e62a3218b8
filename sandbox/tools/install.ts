import { parseArgs } from 'node:util';
import { ensureMirror, ensurePrograms, HOW_TO_GET_PROVIDERS, PROGRAM_NAMES, type ProgramName, toolsDir } from '.';

const HELP = `Usage: npm run tools -- [--registry] [program ...]

Finds, installs or builds the programs and providers that the sandbox and the end-to-end tests use.
Given program names, it does only those, and prints the path of each on a line.

  --registry   download the providers that no local mirror has from the Terraform Registry

Programs: ${PROGRAM_NAMES.join(', ')}

  SOVEREIGN_TOOLS_DIR         where everything goes (now ${toolsDir()})
  SOVEREIGN_PROVIDER_MIRROR   filesystem mirrors to take providers from first, separated as in PATH`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { registry: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) return console.log(HELP);
  const names = positionals as ProgramName[];
  const unknown = names.filter((name) => !PROGRAM_NAMES.includes(name));
  if (unknown.length > 0) {
    throw new Error(`Unknown program ${unknown.join(', ')}; choose from ${PROGRAM_NAMES.join(', ')}`);
  }
  const options = { log: console.error, registry: values.registry };
  if (names.length > 0) {
    const paths = await ensurePrograms(names, options);
    if (values.registry) await ensureMirror(options);
    return names.forEach((name) => console.log(paths[name]));
  }
  // The mirror builds a provider only if it turns out to need it.
  const paths = await ensurePrograms(PROGRAM_NAMES.filter((name) => !name.endsWith('-provider')), options);
  const mirror = await ensureMirror(options);
  for (const [name, file] of Object.entries(paths)) console.log(`${name.padEnd(21)}${file}`);
  for (const [name, { real, origin }] of Object.entries(mirror.providers)) {
    const status = real ? `real, from ${origin}` : `schema only; for the real one, ${HOW_TO_GET_PROVIDERS}`;
    console.log(`${`${name} provider`.padEnd(21)}${status}`);
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
