import { cdk } from 'projen';

/** Adds the project's own tasks. */
export function addTasks(project: cdk.JsiiProject): void {
  project.defaultTask?.reset('tsx .projenrc.ts');
  // Only the benchmark and the tests run it, as a stock cdktf app does.
  project.deps.removeDependency('ts-node');
  project.addDevDeps('ts-node@^10');

  // The bindings' names are the providers' own, so jsii's advice on them cannot be taken.
  project.compileTask.reset('jsii --silence-warnings=reserved-word --silence-warnings=JSII5019');
  project.compileTask.exec('tsx scripts/lazy-exports.ts');
  // npm does this when it installs the package, but Python's launcher runs the file as it was packed.
  project.compileTask.exec('node -e "fs.chmodSync(\'lib/cli/main.js\', 0o755)"');
  project.addTask('docgen', {
    description: 'Write API.md from the compiled library, and docs/rules.md',
    steps: [{ exec: 'tsx scripts/api-reference.ts' }, { exec: 'tsx scripts/rule-reference.ts' }],
  });
  // This is a script and not a task, so that a signal sent to npm reaches the sandbox and it can clean up.
  project.package.setScript('sandbox', 'node --import tsx sandbox/cli.ts');

  const tasks: Record<string, [description: string, script: string]> = {
    'bindings': ['Regenerate src/providers (add --offline to use the recorded schemas)', 'scripts/bindings.ts'],
    'example': ['Build the library and synthesize an example', 'scripts/example.ts'],
    'check-examples': ['Compile every @example of the compiled library', 'scripts/check-examples.ts'],
    'bench': ['Measure import time, synth time and scaling', 'bench/index.ts'],
    'tools': ['Install the programs and providers that the slower suites use', 'sandbox/tools/install.ts'],
  };
  for (const [name, [description, script]] of Object.entries(tasks)) {
    project.addTask(name, { description, exec: `tsx ${script}`, receiveArgs: true });
  }
}
