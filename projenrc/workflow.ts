import { Project, YamlFile } from 'projen';

const SETUP = [
  { uses: 'actions/checkout@v4' },
  { uses: 'actions/setup-node@v4', with: { 'node-version': 20 } },
  { uses: 'mamba-org/setup-micromamba@v2', with: { 'micromamba-binary-path': '/usr/local/bin/micromamba' } },
];

const SIMULATOR = 'apache/cloudstack-simulator:4.22.1.0';

/** GitHub runs the same script as any other machine, with every real provider and no skips allowed. */
export function addWorkflow(project: Project): void {
  new YamlFile(project, '.github/workflows/ci.yml', {
    obj: {
      name: 'ci',
      on: { push: { branches: ['main'] }, pull_request: {}, workflow_call: {} },
      permissions: { contents: 'read' },
      jobs: {
        ci: {
          'runs-on': 'ubuntu-latest',
          'timeout-minutes': 60,
          'steps': [
            ...SETUP,
            { run: 'bash .ci/run --registry', env: { SOVEREIGN_REQUIRE_PROVIDERS: '1' } },
          ],
        },
      },
    },
  });
}

/** Runs `test:cloud` on the management server that Apache publishes with a simulated hypervisor. */
export function addCloudWorkflow(project: Project): void {
  new YamlFile(project, '.github/workflows/cloud.yml', {
    obj: {
      name: 'cloud',
      on: { push: { branches: ['main'] }, pull_request: {}, workflow_dispatch: {} },
      permissions: { contents: 'read' },
      jobs: {
        simulator: {
          'runs-on': 'ubuntu-latest',
          'timeout-minutes': 60,
          'steps': [
            // This step is first, so that the server boots while the rest is installed.
            { run: `docker run --detach --name simulator --publish 127.0.0.1:8080:8080 ${SIMULATOR}` },
            ...SETUP,
            { run: 'npm ci --ignore-scripts' },
            { run: 'npm run tools -- --registry' },
            { run: 'npx tsx test/cloud/simulator.ts http://127.0.0.1:8080/client/api > "$RUNNER_TEMP/cloud.env"' },
            { run: 'eval "$(cat "$RUNNER_TEMP/cloud.env")" && npm run test:cloud -- --yes' },
            { if: 'failure()', run: 'docker logs --tail 2000 simulator' },
          ],
        },
      },
    },
  });
}
