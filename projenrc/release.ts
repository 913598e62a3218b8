import { Project, YamlFile } from 'projen';
import { ACTIONS } from '../src/constructs/pipeline/pins';

const NODE = { uses: ACTIONS.node, with: { 'node-version': 24 } };
const JAVA = { uses: 'actions/setup-java@v4', with: { 'distribution': 'temurin', 'java-version': 17 } };
const DOTNET = { uses: 'actions/setup-dotnet@v4', with: { 'dotnet-version': '8.x' } };
const PYTHON = { uses: 'actions/setup-python@v5', with: { 'python-version': '3.12' } };
const GO = { uses: 'actions/setup-go@v5', with: { 'go-version': 'stable', 'cache': false } };

const secrets = (...names: string[]): object =>
  Object.fromEntries(names.map((name) => [name, `\${{ secrets.${name} }}`]));

/** Gives each target of scripts/package.ts its publib command, the tools that it needs and its settings. */
const PUBLISHERS: Record<string, [command: string, tools: object[], env: object]> = {
  js: ['publib-npm', [], secrets('NPM_TOKEN')],
  cdktn: ['publib-npm', [], secrets('NPM_TOKEN')],
  python: ['publib-pypi', [PYTHON], secrets('TWINE_USERNAME', 'TWINE_PASSWORD')],
  go: ['publib-golang', [], {
    GITHUB_TOKEN: '${{ secrets.GO_GITHUB_TOKEN }}',
    GIT_USER_NAME: 'github-actions[bot]',
    GIT_USER_EMAIL: 'github-actions[bot]@users.noreply.github.com',
  }],
  java: ['publib-maven', [JAVA], {
    MAVEN_SERVER_ID: 'central-ossrh',
    ...secrets('MAVEN_USERNAME', 'MAVEN_PASSWORD', 'MAVEN_GPG_PRIVATE_KEY', 'MAVEN_GPG_PRIVATE_KEY_PASSPHRASE'),
  }],
  dotnet: ['publib-nuget', [DOTNET], secrets('NUGET_API_KEY')],
};

/** A tag such as v1.2.3 publishes every package, but only once CI has passed and all of them have been built. */
export function addRelease(project: Project): void {
  const build = {
    'needs': 'ci',
    'runs-on': 'ubuntu-latest',
    'steps': [
      { uses: ACTIONS.checkout, with: { 'persist-credentials': false } },
      NODE, JAVA, DOTNET, PYTHON, GO,
      { run: 'npm ci' },
      { run: 'npm version --no-git-tag-version "$GITHUB_REF_NAME"' },
      { run: 'npm run compile' },
      { run: `npm run package -- ${Object.keys(PUBLISHERS).join(' ')}` },
      { uses: ACTIONS.upload, with: { 'name': 'dist', 'path': 'dist', 'include-hidden-files': true } },
    ],
  };
  // These jobs hold the keys, so they never check the code out.
  const publishing = Object.entries(PUBLISHERS).map(([target, [command, tools, env]]) => [`publish-${target}`, {
    'needs': 'build',
    'runs-on': 'ubuntu-latest',
    'environment': 'release',
    'steps': [
      NODE, ...tools,
      { uses: ACTIONS.download, with: { name: 'dist', path: 'dist' } },
      { run: `npx --yes --package publib@0.2.1061 ${command} dist/${target}`, env },
    ],
  }]);
  new YamlFile(project, '.github/workflows/release.yml', {
    obj: {
      name: 'release',
      on: { push: { tags: ['v[0-9]+.[0-9]+.[0-9]+'] } },
      permissions: { contents: 'read' },
      jobs: { ci: { uses: './.github/workflows/ci.yml' }, build, ...Object.fromEntries(publishing) },
    },
  });
}
