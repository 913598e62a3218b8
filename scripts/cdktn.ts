// Turns a copy of the checkout into cdktn-sovereign. Only names change: its code, tests and examples are ours.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { copySources, linkModules, MODULES, ROOT, sourceFiles } from './checkout';

/**
 * `cdktf.json`, `cdktf.out` and the `cdktf-sovereign` command keep their names. The fork kept the first two, and the
 * third is written into stacks and pipelines, which must not change with the move.
 */
export function forCdktn(text: string): string {
  return text
    .replace(/\b(from |require\()'cdktf(?=['/]|-sovereign')/g, '$1\'cdktn')
    .replace(/\bcdktf (?=synth|deploy|destroy)/g, 'cdktn ');
}

interface Manifest {
  name: string;
  version: string;
  bin: Record<string, string>;
  keywords: string[];
  jsii: object;
  peerDependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

const manifestOf = (folder: string): Manifest =>
  JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8')) as Manifest;

function manifestForCdktn(): Manifest {
  const ours = manifestOf(ROOT);
  const [cdktn, constructs] = ['cdktn', 'cdktn-constructs'].map((name) => manifestOf(path.join(MODULES, name)));
  const { cdktf, ...tools } = ours.devDependencies;
  return {
    ...ours,
    name: 'cdktn-sovereign',
    bin: { ...ours.bin, 'cdktn-sovereign': ours.bin['cdktf-sovereign'] },
    keywords: ['cdktn', ...ours.keywords],
    jsii: { ...ours.jsii, targets: {} },
    peerDependencies: { cdktn: `^${cdktn.version}`, constructs: `^${constructs.version}` },
    devDependencies: { ...tools, constructs: constructs.version },
  };
}

/** Fills an empty folder with the copy. It has no cdktf, so an import that was missed fails there. */
export function copyForCdktn(folder: string): void {
  copySources(ROOT, folder);
  const edit = (file: string, change: (text: string) => string): void =>
    fs.writeFileSync(path.join(folder, file), change(fs.readFileSync(path.join(folder, file), 'utf8')));
  for (const file of sourceFiles(folder)) if (/\.(ts|md)$/.test(file)) edit(file, forCdktn);
  edit('package.json', () => JSON.stringify(manifestForCdktn(), undefined, 2));
  edit('jest.config.json', (text) => text.replace('^cdktf-sovereign$', () => '^cdktn-sovereign$'));
  edit('README.md', (text) => text
    .replace('# cdktf-sovereign', '# cdktn-sovereign')
    .replace('npm install cdktf-sovereign cdktf', 'npm install cdktn-sovereign cdktn'));
  linkModules(folder, { cdktf: undefined, cdktn: 'cdktn', constructs: 'cdktn-constructs' });
}
