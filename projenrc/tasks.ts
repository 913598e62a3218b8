import { cdk } from 'projen';

/** The project's own tasks. */
export function addTasks(project: cdk.JsiiProject): void {
  project.defaultTask?.reset('tsx .projenrc.ts');
  project.deps.removeDependency('ts-node');

  const tasks: Record<string, [description: string, script: string]> = {
    tools: ['Install the programs and providers that the slower suites use', 'sandbox/tools/install.ts'],
    sandbox: ['Start a local cloud to deploy the examples into', 'sandbox/cli.ts'],
  };
  for (const [name, [description, script]] of Object.entries(tasks)) {
    project.addTask(name, { description, exec: `tsx ${script}`, receiveArgs: true });
  }
}
