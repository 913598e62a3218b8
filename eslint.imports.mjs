// The directions in which source folders may import each other. CONTRIBUTING.md draws them.

const UP = '^(\\.\\./)+';
const CONSTRUCTS = ['core', 'checks', 'state', 'cloudstack', 'talos', 'maas', 'clevercloud', 'pipeline'];
const BINDINGS = ['cloudstack', 'talos', 'helm', 'http', 'maas', 'clevercloud'];

/** For each folder of constructs, the others that it may import, and the bindings. All may import the analysis. */
const ALLOWED = {
  core: {},
  checks: { folders: ['core'] },
  state: { folders: ['core', 'checks'] },
  cloudstack: { folders: ['core', 'checks'], bindings: ['cloudstack'] },
  talos: { folders: ['core', 'checks', 'cloudstack'], bindings: ['cloudstack', 'talos', 'helm', 'http'] },
  maas: { folders: ['core', 'checks'], bindings: ['maas'] },
  clevercloud: { folders: ['core', 'checks'], bindings: ['clevercloud'] },
  pipeline: { folders: ['core', 'checks'] },
};

const NO_INDEX = { regex: '^(\\.\\./)*\\.\\.(/index)?$', message: 'Import the module that defines it.' };
const NO_CLI = { regex: `${UP}cli(/|$)`, message: 'Nothing but the command line may import its modules.' };
const NO_CDKTF = {
  regex: `^(cdktf|constructs)$|${UP}(constructs|providers)(/|$)`,
  message: 'The command line loads this folder where cdktf may be absent.',
};
const NO_DATA_RESOURCE = {
  name: 'cdktf',
  importNames: ['DataResource'],
  message: 'It runs `terraform version` during synth. Use core/terraform-data.',
};

function direction(folder) {
  const { folders = [], bindings = [] } = ALLOWED[folder];
  const all = [...CONSTRUCTS, ...BINDINGS.map((name) => `providers/${name}`)];
  const allowed = [folder, ...folders, ...bindings.map((name) => `providers/${name}`)];
  return {
    regex: `${UP}(constructs/)?(?!(${allowed.join('|')})(/|$))(${all.join('|')})(/|$)`,
    message: `${folder} may import only the analysis, ${allowed.join(', ')}.`,
  };
}

function restrict(folder, ...patterns) {
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { paths: [NO_DATA_RESOURCE], patterns: [NO_INDEX, ...patterns] }] },
  };
}

export const importRules = [
  restrict('analysis', NO_CDKTF, NO_CLI),
  restrict('cli', NO_CDKTF),
  ...CONSTRUCTS.map((folder) => restrict(`constructs/${folder}`, direction(folder), NO_CLI)),
];
