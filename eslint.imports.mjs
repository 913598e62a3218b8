// These rules keep source folders importing each other in one direction only. CONTRIBUTING.md draws them.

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

/** For each subfolder of talos, the other subfolders that it must not import. */
const TALOS_FORBIDDEN = {
  config: ['addons', 'cluster', 'cloudstack', 'metal'],
  addons: ['cluster', 'cloudstack', 'metal'],
  cluster: ['cloudstack', 'metal'],
  cloudstack: ['metal'],
  metal: ['cloudstack'],
};

// The subfolders are flat, so one step up is talos itself. Two steps up, `cloudstack` is the platform's folder.
function talosDirection(folder) {
  const forbidden = TALOS_FORBIDDEN[folder];
  return {
    regex: `^\\.\\./(${forbidden.join('|')})(/|$)`,
    message: `talos/${folder} must not import ${forbidden.map((name) => `talos/${name}`).join(', ')}.`,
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
  ...Object.keys(TALOS_FORBIDDEN)
    .map((folder) => restrict(`constructs/talos/${folder}`, direction('talos'), talosDirection(folder), NO_CLI)),
];
