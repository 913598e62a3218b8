import { javascript, JsonFile } from 'projen';

const common = {
  testEnvironment: 'node',
  modulePathIgnorePatterns: ['<rootDir>/lib/', '<rootDir>/dist/', '<rootDir>/examples/.*/node_modules/'],
  moduleNameMapper: { '^cdktf-sovereign$': '<rootDir>/src' },
  setupFilesAfterEnv: ['<rootDir>/test/support/setup.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      // Class fields are assigned, not defined, as in jsii's own output.
      { jsc: { parser: { syntax: 'typescript' }, target: 'es2022', transform: { useDefineForClassFields: false } } },
    ],
  },
};

const reporters = ['default', '<rootDir>/test/e2e/support/skip-reporter.js'];

/**
 * `test` needs Node alone, and `test:e2e` runs real engines and providers. To those, `test:real` adds real Talos nodes
 * and `test:cloud` a real CloudStack server.
 */
export function addTesting(project: javascript.NodeProject): void {
  project.addDevDeps('jest@^30', '@jest/test-sequencer@^30', '@types/jest@^30', '@swc/core@^1', '@swc/jest@^0.2');
  project.addDevDeps('fast-check@^4', 'marked@^15');

  new JsonFile(project, 'jest.config.json', {
    marker: false,
    obj: {
      ...common,
      roots: ['<rootDir>/test'],
      testPathIgnorePatterns: ['<rootDir>/test/e2e/', '<rootDir>/test/real/', '<rootDir>/test/cloud/'],
      testTimeout: 60_000,
      // Jest would leave one core idle, which is half of a small machine.
      maxWorkers: '100%',
    },
  });
  new JsonFile(project, 'jest.e2e.config.json', {
    marker: false,
    obj: {
      ...common,
      roots: ['<rootDir>/test/e2e'],
      globalSetup: '<rootDir>/test/e2e/support/global-setup.ts',
      reporters,
      testSequencer: '<rootDir>/test/e2e/support/sequencer.js',
      testTimeout: 900_000,
      // The suites mostly wait on the providers' own sleeps, so more workers than cores pays.
      maxWorkers: 5,
      maxConcurrency: 3,
    },
  });
  new JsonFile(project, 'jest.real.config.json', {
    marker: false,
    obj: {
      ...common,
      roots: ['<rootDir>/test/real'],
      globalSetup: '<rootDir>/test/real/support/global-setup.ts',
      reporters,
      testTimeout: 1_800_000,
      // One cluster of real nodes is enough to occupy a small machine.
      maxWorkers: 1,
    },
  });
  new JsonFile(project, 'jest.cloud.config.json', {
    marker: false,
    obj: {
      ...common,
      roots: ['<rootDir>/test/e2e/cloudstack/any-cloud'],
      verbose: true,
      // Synth warns of the statistics port, which the run's notice has already named.
      silent: true,
      // On a real hypervisor, each router and machine takes minutes to boot.
      testTimeout: 3_600_000,
    },
  });

  project.addDevDeps('jsii-reflect@^1.143.0');
  project.removeTask('compat');
  project.addTask('compat', {
    description: 'Compare the compiled library with every release (add --record to make it one)',
    exec: 'tsx compat/index.ts',
    receiveArgs: true,
  });

  project.testTask.reset('jest', { receiveArgs: true });
  project.addTask('test:e2e', {
    description: 'Run the suites that use real engines and providers',
    exec: 'jest -c jest.e2e.config.json',
    receiveArgs: true,
  });
  project.addTask('test:real', {
    description: 'Run the suites that boot real Talos nodes in containers',
    exec: 'jest -c jest.real.config.json',
    receiveArgs: true,
  });
  // This is a script and not a task, so that a signal sent to npm reaches the run and it can remove what it made.
  project.package.setScript('test:cloud', 'node --import tsx test/cloud/run.ts');
}
