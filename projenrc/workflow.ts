import { Project, YamlFile } from 'projen';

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
            { uses: 'actions/checkout@v4' },
            { uses: 'actions/setup-node@v4', with: { 'node-version': 20 } },
            { uses: 'mamba-org/setup-micromamba@v2', with: { 'micromamba-binary-path': '/usr/local/bin/micromamba' } },
            { run: 'bash .ci/run --registry', env: { SOVEREIGN_REQUIRE_PROVIDERS: '1' } },
          ],
        },
      },
    },
  });
}
