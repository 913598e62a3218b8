import * as fs from 'node:fs';
import * as path from 'node:path';
import ts from 'typescript';
import { start } from '../../sandbox/tools/process';
import { MODULES, ROOT } from '../../scripts/checkout';
import { PAGES, samplesOf, tokensOf } from '../support/manual';
import { tempFolder } from '../support/synth';
import { compiledCopy } from './support/packed';
import { program } from './support/providers';

const SAMPLES = PAGES.flatMap((page) => samplesOf(page).map((sample, n) => ({ ...sample, name: `${page} #${n + 1}` })));
const inLanguage = (wanted: string) => SAMPLES.filter(({ lang }) => lang === wanted);

/** What a sample with no imports may take as given, besides the exports of cdktf and of the library. */
const CONTEXT = `
  app: App, stack: TerraformStack, dev: TerraformStack, prod: TerraformStack, pipeline: Pipeline,
  vpc: SecureVpc, web: Tier, db: Tier, site: VirtualMachine, cluster: TalosCluster, orders: CleverDatabase,
  api: CleverApp, key: TerraformVariable, bmcPassword: TerraformVariable, publicKey: string,
  secret: (name: string) => string`;

/** The compiler's errors for each text, against the built library's declarations. */
async function typeErrors(texts: string[]): Promise<string[][]> {
  const [folder, library] = [tempFolder(), await compiledCopy()];
  const { types } = JSON.parse(fs.readFileSync(path.join(library, '.jsii'), 'utf8'));
  const names = Object.values<any>(types).filter(({ namespace }) => !namespace).map(({ name }) => name);
  const prelude = `import { App, TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
    import { InvalidPropError, ${names} } from 'cdktf-sovereign';
    declare const ${CONTEXT};`;
  const files = texts.map((text, index) => {
    const file = path.join(folder, `${index}.ts`);
    fs.writeFileSync(file, /^import /m.test(text) ? text : `${prelude}\n{\n${text}\n}`);
    return file;
  });
  const compiled = ts.createProgram(files, {
    strict: true, skipLibCheck: true, types: [], module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022,
    paths: { 'cdktf-sovereign': [library], '*': [path.join(MODULES, '*')] },
  });
  return files.map((file) => ts.getPreEmitDiagnostics(compiled, compiled.getSourceFile(file))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')));
}

test('every sample is in a language that is checked here', () => {
  expect(SAMPLES.filter(({ lang }) => !['ts', 'sh', 'hcl', 'json'].includes(lang))).toEqual([]);
});

test('every TypeScript sample compiles, and a wrong one would not', async () => {
  const samples = inLanguage('ts');
  const [wrong, ...errors] = await typeErrors(['vpc.addTier("a", { range: "" });', ...samples.map(({ text }) => text)]);
  expect(wrong).toEqual([expect.stringContaining('range')]);
  expect(samples.flatMap(({ name }, index) => errors[index].map((error) => `${name}: ${error}`))).toEqual([]);
});

test.each([...inLanguage('sh'), ...inLanguage('hcl')])('$name parses', async ({ lang, text }) => {
  const cwd = tempFolder();
  fs.writeFileSync(path.join(cwd, 'sample.tf'), `${text}\n`);
  const [file, ...args] = lang === 'sh'
    ? [program('shellcheck'), '--shell=sh', '--severity=error']
    : [program('terraform'), 'fmt', '-check'];
  const env = { PATH: process.env.PATH, CHECKPOINT_DISABLE: '1' };
  expect(await start(file, [...args, 'sample.tf'], { cwd, env }).done).toMatchObject({ code: 0, output: '' });
});

test.each(inLanguage('json'))('$name is JSON', ({ text }) => {
  expect(() => JSON.parse(text)).not.toThrow();
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorsOf = (file: string) =>
    tokensOf(file, 'heading').map(({ text }) => text.toLowerCase().replace(/[^\w -]/g, '').replace(/ /g, '-'));
  const broken = tokensOf(page, 'link', 'image').map(({ href }) => href).filter((href) => {
    if (/^\w+:/.test(href)) return false;
    const [target, anchor] = href.split('#');
    const file = target === '' ? page : path.join(path.dirname(page), target);
    return !fs.existsSync(path.join(ROOT, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});
