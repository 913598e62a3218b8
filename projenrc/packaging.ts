import { cdk } from 'projen';

const TARGETS = {
  python: { distName: 'cdktf-sovereign', module: 'cdktf_sovereign' },
  go: { moduleName: 'github.com/cdktf-sovereign/cdktf-sovereign-go', packageName: 'sovereign' },
  java: {
    package: 'io.github.cdktfsovereign',
    maven: { groupId: 'io.github.cdktf-sovereign', artifactId: 'cdktf-sovereign' },
  },
  dotnet: { namespace: 'CdktfSovereign', packageId: 'CdktfSovereign' },
};

/** Sets what goes into the packages, and the one task that builds them all. */
export function addPackaging(project: cdk.JsiiProject): void {
  project.package.addField('files', ['lib', '.jsii', 'API.md']);
  project.package.file.addOverride('jsii.targets', TARGETS);

  // An install from a git URL needs this script. npm runs it after it has installed the development dependencies.
  project.package.setScript('prepare', 'projen compile');
  // None of those needs its own scripts, and some would download binaries from elsewhere than the registry.
  project.npmrc.addConfig('ignore-scripts', 'true');

  // scripts/cdktn.ts builds against these two. The fork needs a later `constructs` than the oldest that we support.
  project.addDevDeps('cdktn@0.24.0', 'cdktn-constructs@npm:constructs@10.6.0');
  project.package.addField('overrides', { cdktn: { constructs: '$constructs' } });

  project.packageTask.reset('tsx scripts/package.ts', { receiveArgs: true });
  for (const name of ['package-all', 'package:js']) project.removeTask(name);
}
