import * as fs from 'node:fs';
import * as path from 'node:path';
import { MIRROR_URL } from '../../../sandbox/real-nodes';
import type { RealSandbox } from '../../../sandbox/real-nodes/sandbox';
import { start } from '../../../sandbox/tools/process';
import { CDKTF } from '../../../scripts/cdktf-get';
import { linkModules, ROOT } from '../../../scripts/checkout';
import { program } from '../../e2e/support/providers';
import { samplesOf } from '../../support/manual';
import { tempFolder } from '../../support/synth';

/** The README's program in a folder of its own, which the real commands run in from the admin's address. */
export class ReadmeApp {
  private readonly dir = tempFolder();
  private text = samplesOf('README.md').find(({ lang }) => lang === 'ts')!.text;

  /** It starts with the sandbox's names, mirror and hypervisor. */
  constructor(private readonly sandbox: RealSandbox, hypervisor: string) {
    const { env } = sandbox;
    linkModules(this.dir);
    const [, settings] = /echo '(.*)' > cdktf.json/.exec(samplesOf('README.md')[0].text)!;
    fs.writeFileSync(path.join(this.dir, 'cdktf.json'), settings);
    this.edit('https://s3.example.com', env.STATE_ENDPOINT)
      .edit('TalosCluster }', 'TalosCluster, TalosPatch }')
      .edit(/kubernetesVersion: .*/, `kubernetesVersion: '${env.SANDBOX_KUBERNETES_VERSION}',
        patches: [TalosPatch.fromFile('${env.SANDBOX_TALOS_PATCH}')],
        imageFactoryUrl: '${MIRROR_URL}',
        template: { hypervisor: '${hypervisor}' },`);
  }

  public edit(from: string | RegExp, to: string): this {
    expect(this.text).toMatch(from);
    this.text = this.text.replace(from, to);
    fs.writeFileSync(path.join(this.dir, 'main.ts'), this.text);
    return this;
  }

  public cdktf(...args: string[]): Promise<string> {
    return this.succeed(this.dir, [process.execPath, CDKTF, ...args]);
  }

  /** Lifts the protection, as a user must, and destroys the stack. */
  public destroy(): Promise<string> {
    return this.edit('talosVersion:', 'deletionProtection: false, $&').cdktf('destroy', '--auto-approve');
  }

  /** Container mode refuses the provider's reset, so Terraform forgets the nodes before the destroy. */
  public async destroyCloudSide(): Promise<void> {
    const addresses = (await this.terraform('state', 'list')).match(/^(helm_release|talos_machine_conf\w+)\..*/gm);
    if (addresses) await this.terraform('state', 'rm', ...addresses);
    await this.destroy();
  }

  /** Returns all that it printed, its progress included. */
  public sovereign(...args: string[]): Promise<string> {
    const command = [process.execPath, '--import', 'tsx', path.join(ROOT, 'src/cli/main.ts'), ...args];
    return this.succeed(this.dir, command, 'output');
  }

  /** Runs Terraform on what was last synthesized. */
  public terraform(...args: string[]): Promise<string> {
    return this.succeed(path.join(this.dir, 'cdktf.out/stacks/prod'), [program('terraform'), ...args]);
  }

  private async succeed(cwd: string, command: string[], read: 'stdout' | 'output' = 'stdout'): Promise<string> {
    const env = {
      ...this.sandbox.env,
      PATH: process.env.PATH,
      HOME: this.dir,
      CI: 'true',
      NO_COLOR: '1',
      TF_CLI_ARGS: '-no-color',
      npm_config_update_notifier: 'false',
      TERRAFORM_BINARY_NAME: program('terraform'),
      // It maps the package's name to the sources.
      TSX_TSCONFIG_PATH: path.join(ROOT, 'tsconfig.check.json'),
    };
    const result = await start(...this.sandbox.nodes.clients.admin.enter(command), { cwd, env }).done;
    if (result.code !== 0) throw new Error(`${command.join(' ')} ended with ${result.code}:\n${result.output}`);
    return result[read];
  }
}
