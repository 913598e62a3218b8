import * as fs from 'node:fs';
import * as path from 'node:path';
import { modulesOf, synthesizeExamples } from '../../../compat/examples';
import { copyForCdktn, forCdktn } from '../../../scripts/cdktn';
import { MODULES, sourceFiles } from '../../../scripts/checkout';
import { tempFolder } from '../../support/synth';
import { compiledCopy, fileIn, output, packaged } from '../support/packed';

test('the unit tests pass on CDK Terrain', async () => {
  const copy = tempFolder();
  copyForCdktn(copy);
  expect(fs.existsSync(path.join(copy, 'node_modules', 'cdktf'))).toBe(false);
  const jest = path.join(MODULES, '.bin', 'jest');
  const result = JSON.parse(await output(copy, jest, ['--silent', '--json', 'test/constructs', 'test/cli']));
  expect(result).toMatchObject({ numFailedTests: 0, numPendingTests: 0 });
  expect(result.numPassedTests).toBeGreaterThan(1000);
});

describe('cdktn-sovereign, installed from its tarball', () => {
  const app = tempFolder();
  const installed = (name: string) => path.join(app, 'node_modules', name);

  beforeAll(async () => {
    fs.writeFileSync(path.join(app, 'package.json'), '{}');
    await output(app, 'npm', ['install', '--prefer-offline', fileIn(await packaged('cdktn'), '.tgz'), 'cdktn@0.24.0']);
  });

  test('brings no cdktf', () => {
    expect(fs.readdirSync(installed('.')).filter((name) => name.startsWith('cdkt')).sort())
      .toEqual(['cdktn', 'cdktn-sovereign']);
  });

  test.each(['cdktn-sovereign', 'cdktf-sovereign'])('has the command %s', async (name) => {
    expect(await output(app, installed(`.bin/${name}`), ['doctor', '--help'])).toContain('Run cdktn synth first');
  });

  test('gives every example the same resources, addresses and assets', async () => {
    const [onCdktf, onCdktn] = [tempFolder(), tempFolder()];
    await synthesizeExamples(modulesOf(await compiledCopy()), onCdktf);
    const modules = Object.fromEntries(['cdktn', 'cdktn-sovereign', 'constructs'].map((id) => [id, installed(id)]));
    await synthesizeExamples(modules, onCdktn, forCdktn);
    const contents = (folder: string) =>
      Object.fromEntries(sourceFiles(folder).map((file) => [file, fs.readFileSync(path.join(folder, file), 'utf8')]));
    expect(Object.keys(contents(onCdktn))).toContain(path.join('talos-cluster.prod', 'cdk.tf.json'));
    expect(contents(onCdktn)).toEqual(contents(onCdktf));
  });
});
