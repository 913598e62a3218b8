// The directions in which source folders may import each other. CONTRIBUTING.md draws them.

const UP = '^(\\.\\./)+';
const FOLDERS = ['core', 'checks', 'state', 'cloudstack', 'talos', 'maas', 'clevercloud', 'pipeline', 'cli'];
const BINDINGS = ['cloudstack', 'talos', 'helm', 'http', 'maas', 'clevercloud'];

/** For each folder, the other folders or single modules that it may import, and the bindings. */
const ALLOWED = {
  core: {},
  checks: { modules: ['core'] },
  state: { modules: ['core', 'checks/hook'] },
  cloudstack: { modules: ['core', 'checks/hook', 'checks/checks'], bindings: ['cloudstack'] },
  talos: { modules: ['core', 'checks/hook', 'cloudstack'], bindings: ['cloudstack', 'talos', 'helm', 'http'] },
  maas: { modules: ['core', 'checks/hook'], bindings: ['maas'] },
  clevercloud: { modules: ['core', 'checks/hook'], bindings: ['clevercloud'] },
  pipeline: { modules: ['core'] },
  cli: { modules: ['checks', 'talos/description', 'talos/minimums', 'talos/versions'] },
};

/** Decisions, and all that reads synthesized JSON. The command line loads these where cdktf may be absent. */
const PURE = {
  core: ['cidr', 'input-error', 'limits', 'moves', 'yaml'],
  checks: [
    'model/**/*', 'reach/**/*', 'rules/**/*', 'carriers', 'exposure', 'findings', 'protection', 'rename-*', 'rule',
    'stack-blocks', 'texts',
  ],
  cloudstack: ['network/rule-list', 'network/stable-numbers', 'network/traffic'],
  talos: ['description', 'minimums', 'patch-shape', 'versions'],
  maas: ['address-plan'],
  cli: ['**/*'],
};

const NO_CDKTF = {
  regex: '^(cdktf|constructs)$|/(checks|hook|scopes)$',
  message: 'This module must work without cdktf.',
};
const NO_DATA_RESOURCE = {
  name: 'cdktf',
  importNames: ['DataResource'],
  message: 'It runs `terraform version` during synth. Use core/terraform-data.',
};

function restrict(folder, files, more) {
  const { modules = [], bindings = [] } = ALLOWED[folder];
  const all = [...FOLDERS, ...BINDINGS.map((name) => `providers/${name}`)];
  const allowed = [folder, ...modules, ...bindings.map((name) => `providers/${name}`)];
  const direction = {
    regex: `${UP}(constructs/)?(?!(${allowed.join('|')})(/|$))(${all.join('|')})(/|$)|^(\\.\\./)*\\.\\.(/index)?$`,
    message: `${folder} may import only ${allowed.join(', ')}.`,
  };
  return {
    files: files.map((file) => `src/${folder === 'cli' ? '' : 'constructs/'}${folder}/${file}.ts`),
    rules: { 'no-restricted-imports': ['error', { paths: [NO_DATA_RESOURCE], patterns: [direction, ...more] }] },
  };
}

export const importRules = [
  ...FOLDERS.map((folder) => restrict(folder, ['**/*'], [])),
  ...Object.entries(PURE).map(([folder, files]) => restrict(folder, files, [NO_CDKTF])),
];
