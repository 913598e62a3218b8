import { cdk, javascript } from 'projen';
import { addLinting } from './projenrc/lint';
import { addPackaging } from './projenrc/packaging';
import { addRelease } from './projenrc/release';
import { addTasks } from './projenrc/tasks';
import { addTesting } from './projenrc/testing';
import { addCloudWorkflow, addWorkflow } from './projenrc/workflow';

const project = new cdk.JsiiProject({
  name: 'cdktf-sovereign',
  description: 'Terraform constructs for Apache CloudStack, Talos Kubernetes, MAAS and Clever Cloud, closed by default',
  keywords: ['cdktf', 'terraform', 'opentofu', 'cloudstack', 'talos', 'kubernetes', 'maas', 'clever-cloud'],
  author: 'The cdktf-sovereign maintainers',
  authorAddress: 'https://github.com/cdktf-sovereign',
  authorOrganization: true,
  repositoryUrl: 'https://github.com/cdktf-sovereign/cdktf-sovereign.git',
  license: 'Apache-2.0',
  defaultReleaseBranch: 'main',

  projenrcTs: true,
  projenVersion: '0.103.25',
  packageManager: javascript.NodePackageManager.NPM,
  minNodeVersion: '20.0.0',
  jsiiVersion: '5.9.63',
  typescriptVersion: '~5.9.3',
  bin: { 'cdktf-sovereign': 'lib/cli/main.js' },
  stability: 'stable',
  // Source maps are files of their own, since Node would otherwise read each one at every synth.
  tsconfig: { compilerOptions: { types: ['node'], inlineSourceMap: false, sourceMap: true } },

  peerDeps: ['cdktf@^0.21.0', 'constructs@^10.4.2'],
  peerDependencyOptions: { pinnedDevDependency: false },
  // fflate is exact, because a change in its output would restart machines.
  bundledDeps: ['fflate@0.8.2', 'ipaddr.js@^2.5.0', 'semver@^7.8.6', 'yaml@^2.8.0'],
  devDeps: [
    'cdktf@0.21.0',
    'cdktf-cli@0.21.0',
    'constructs@10.4.2',
    '@types/node@^20',
    '@types/semver@^7',
    'aws4fetch@^1',
    'tsx@^4',
  ],

  // Each of these is replaced by a module of projenrc/.
  docgen: false,
  eslint: false,
  jest: false,
  github: false,
  release: false,
  sampleCode: false,

  gitignore: ['cdktf.out/', '.terraform/', '*.tfstate', '*.tfstate.*', '/examples/*/package-lock.json', '.venv/'],
});

addLinting(project);
addTesting(project);
addTasks(project);
addPackaging(project);
addWorkflow(project);
addCloudWorkflow(project);
addRelease(project);

project.synth();
