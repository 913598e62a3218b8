export interface Program {
  /** Makes the program say what it is, without using the network. */
  probe: string[];
  /** Must match the answer. Its first group is the version. */
  answer: RegExp;
  minimum?: string;
  /** What to install when PATH has none that will do. */
  from: { conda: string } | { pip: string };
  home: string;
}

export const PROGRAMS = {
  'terraform': {
    probe: ['version'],
    answer: /Terraform v(\S+)/,
    // The first with `action` blocks.
    minimum: '1.14.0',
    from: { conda: 'terraform=1.15.5' },
    home: 'https://developer.hashicorp.com/terraform/install',
  },
  'tofu': {
    probe: ['version'],
    answer: /OpenTofu v(\S+)/,
    minimum: '1.11.0',
    from: { conda: 'opentofu=1.11.5' },
    home: 'https://opentofu.org/docs/intro/install/',
  },
  'minio': {
    probe: ['--version'],
    answer: /RELEASE\.(\d+-\d+-\d+)/,
    // State locking needs conditional writes, which this release is known to have.
    minimum: '2025.1.20',
    from: { conda: 'minio-server=2025.01.20' },
    home: 'https://github.com/minio/minio',
  },
  'etcd': {
    probe: ['--version'],
    answer: /etcd Version: (\S+)/,
    minimum: '3.4.16',
    from: { conda: 'etcd=3.4.16' },
    home: 'https://etcd.io/docs/latest/install/',
  },
  'kube-apiserver': {
    probe: ['--version'],
    answer: /Kubernetes v(\S+)/,
    minimum: '1.34.0',
    from: { conda: 'kubernetes-server=1.34.3' },
    home: 'https://kubernetes.io/releases/download/',
  },
  'talosctl': {
    probe: ['version', '--client', '--short'],
    answer: /\bv(\d\S+)/,
    minimum: '1.12.0',
    from: { conda: 'talosctl=1.12.6' },
    home: 'https://github.com/siderolabs/talos/releases',
  },
  'go': {
    probe: ['version'],
    answer: /go version go(\S+)/,
    minimum: '1.26.1',
    from: { conda: 'go-nocgo=1.26.3' },
    home: 'https://go.dev/dl/',
  },
  // The current LTS, which the packed library is tried on as well.
  'node': {
    probe: ['--version'],
    answer: /^v(\S+)/,
    minimum: '26.0.0',
    from: { conda: 'nodejs=26.10.0' },
    home: 'https://nodejs.org/en/download',
  },
  'ruff': {
    probe: ['--version'],
    answer: /ruff (\S+)/,
    minimum: '0.14.0',
    from: { pip: 'ruff==0.14.0' },
    home: 'https://docs.astral.sh/ruff/installation/',
  },
  'shellcheck': {
    probe: ['--version'],
    answer: /version: (\S+)/,
    minimum: '0.9.0',
    from: { conda: 'shellcheck=0.11.0' },
    home: 'https://www.shellcheck.net/',
  },
  'actionlint': {
    probe: ['-version'],
    answer: /^v?(\d\S+)/,
    minimum: '1.7.12',
    from: { conda: 'actionlint=1.7.12' },
    home: 'https://github.com/rhysd/actionlint/releases',
  },
  'trivy': {
    probe: ['--version'],
    answer: /Version: v?(\S+)/,
    minimum: '0.70.0',
    from: { conda: 'trivy=0.70.0' },
    home: 'https://github.com/aquasecurity/trivy/releases',
  },
  'check-jsonschema': {
    probe: ['--version'],
    answer: /version (\S+)/,
    minimum: '0.40.0',
    from: { pip: 'check-jsonschema==0.40.0' },
    home: 'https://pypi.org/project/check-jsonschema/',
  },
  'cs': {
    // It has no version flag, and Scala's installer has the same name.
    probe: ['--help'],
    answer: /cloud\s?stack/i,
    from: { pip: 'cs==5.2.0' },
    home: 'https://pypi.org/project/cs/',
  },
} satisfies Record<string, Program>;

export interface GoBuild {
  /** The module's folder in this checkout. */
  module: string;
  /** The main package, or patterns for several. */
  main: string | string[];
  flags?: string[];
  env?: Record<string, string>;
}

/** Programs built from a Go module in this checkout. */
export const GO_BUILDS = {
  'talos-stand-in': { module: 'sandbox/talos', main: '.' },
  'schema-provider': { module: 'sandbox/schema-provider', main: '.' },
  'cloudstack-provider': {
    module: 'sandbox/cloudstack-provider',
    main: 'github.com/terraform-providers/terraform-provider-cloudstack',
  },
} satisfies Record<string, GoBuild>;

export type InstalledName = keyof typeof PROGRAMS;
export type BuiltName = keyof typeof GO_BUILDS;
export type ProgramName = InstalledName | BuiltName;

export const PROGRAM_NAMES = [...Object.keys(PROGRAMS), ...Object.keys(GO_BUILDS)] as ProgramName[];
