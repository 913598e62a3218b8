import * as fs from 'node:fs';
import * as path from 'node:path';
import { parse } from 'yaml';
import type { Sandbox } from '../../../sandbox';
import { CHECKOUT } from '../../../sandbox/tools/cache';
import { type Result, shellQuote, start } from '../../../sandbox/tools/process';
import { slugOf } from '../../../src/constructs/pipeline/spec';
import { tempFolder } from '../../support/synth';
import { type PickyStore, withoutCure } from '../state/picky-store';
import type { Engine } from '../support/engine';
import { QUIET } from '../support/packed';
import { program } from '../support/providers';

export const STACK = 'Pro"d\'$(exit)`x`';
export const SLUG = slugOf(STACK);

type Env = Record<string, string>;

function fromSource(file: string): string {
  const tsx = path.join(CHECKOUT, 'node_modules', 'tsx', 'dist', 'loader.mjs');
  return ['node', '--import', tsx, path.join(CHECKOUT, file)].map(shellQuote).join(' ');
}

/** A repository with an app in `infra`, and runners that give each job a new checkout and only its artifacts. */
export class Repository {
  public readonly root = tempFolder();
  public readonly lock = path.join(this.root, 'infra', 'locks', `${SLUG}.terraform.lock.hcl`);
  /** The files that each job, or each named artifact, has left. */
  public artifacts: Record<string, Record<string, Buffer>> = {};
  public readonly secrets: Env;
  /** The checkout that the last job ran in. */
  public lastCheckOut = '';
  private readonly env: Env;
  private document: any;

  constructor(
    sandbox: Sandbox, private readonly store: PickyStore, private readonly platform: string,
    private readonly engine: Engine,
  ) {
    const isSecret = ([name]: string[]) => /^(CLOUDSTACK|AWS_.*KEY)/.test(name);
    const all = Object.entries(withoutCure(sandbox.env));
    this.secrets = { ...Object.fromEntries(all.filter(isSecret)), TF_VAR_zone: 'zone-1' };
    const bin = tempFolder();
    for (const name of [engine, 'trivy'] as const) fs.symlinkSync(program(name), path.join(bin, name));
    this.env = {
      ...Object.fromEntries(all.filter((entry) => !isSecret(entry))),
      ...QUIET,
      ...store.env,
      PATH: `${bin}:${process.env.PATH}`,
      HOME: tempFolder(),
      TF_CLI_ARGS: '-no-color',
      npm_config_offline: 'true',
    };
  }

  /** Does what a developer does before the first push. The two commands come from this checkout, not a registry. */
  public async create(machines: string[]) {
    const bin = { 'cdktf': 'cdktf.sh', 'cdktf-sovereign': 'cli.sh' };
    const cdktf = shellQuote(path.join(CHECKOUT, 'node_modules', '.bin', 'cdktf'));
    this.write('tools/cdktf.sh', `#!/bin/sh\nexec ${cdktf} "$@"\n`);
    this.write('tools/cli.sh', `#!/bin/sh\nexec ${fromSource('src/cli/main.ts')} "$@"\n`);
    this.write('tools/package.json', { name: 'tools', version: '1.0.0', bin });
    this.write('package.json', { private: true, dependencies: { tools: 'file:tools' } });
    const app = fromSource('test/e2e/pipeline/app.ts');
    this.write('cdktf.json', { language: 'typescript', app, projectId: 'test', sendCrashReports: false });
    const folder = shellQuote(`cdktf.out/stacks/${STACK}`);
    await this.commit(machines, [
      'npm install --package-lock-only',
      `env -u TF_CLI_ARGS ${this.engine} -chdir=${folder} providers lock`,
      `mkdir locks && cp ${folder}/.terraform.lock.hcl ${shellQuote(this.lock)}`,
    ]);
  }

  /** Edits the app and synthesizes it, which writes the pipeline. */
  public async commit(machines: string[], more: string[] = []) {
    const { platform, engine } = this;
    const pipeline = { platform, engine, workingDirectory: 'infra', file: 'ci.yml' };
    this.write('settings.json', { name: STACK, endpoint: this.store.url, pipeline, machines });
    const script = [fromSource('test/e2e/pipeline/app.ts'), ...more, 'rm -rf cdktf.out'];
    const result = await this.shell(path.join(this.root, 'infra'), script.join('\n'), {});
    if (result.code !== 0) throw new Error(result.output);
    this.document = parse(fs.readFileSync(path.join(this.root, 'ci.yml'), 'utf8'));
  }

  public write(file: string, content: string | object) {
    const target = path.join(this.root, 'infra', file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o755 });
  }

  /** Secrets go only to a job with an environment, as variables scoped to it do. */
  public async gitLab(name: string, variables: Env = {}): Promise<Result> {
    const { needs = [], script, artifacts, environment } = this.document[name];
    const dir = this.checkOut();
    for (const need of needs) this.restore(need, dir);
    const env = { ...this.document.variables, ...environment && this.secrets, ...variables };
    const result = await this.shell(dir, script.join('\n'), env);
    if ((result.code === 0) === (artifacts?.when !== 'on_failure')) {
      const paths = (artifacts?.paths ?? []).filter((file: string) => fs.existsSync(path.join(dir, file)));
      this.artifacts[name] = this.collect(dir, paths, (file) => file);
    }
    return result;
  }

  /** Runs a script as a developer would, in a new checkout of the app that holds a job's artifacts. */
  public byHand(job: string, script: string): Promise<Result> {
    const dir = this.checkOut();
    this.restore(job, dir);
    return this.shell(path.join(dir, 'infra'), script, this.secrets);
  }

  /** @param context values of expressions, such as `inputs.confirm`, and the run's id and commit */
  public async gitHub(name: string, context: Env): Promise<Result> {
    const fill = (text: string) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, key: string) =>
      context[key] ?? this.secrets[key.replace(/^secrets\./, '')] ?? '');
    const dir = this.checkOut();
    const result = { code: 0, stdout: '', stderr: '', output: '' };
    for (const { if: condition = 'success()', uses, with: settings, run, env = {} } of this.document.jobs[name].steps) {
      const holding = ['always()', result.code === 0 ? 'success()' : 'failure()'];
      if (!condition.split(' || ').some((each: string) => holding.includes(each))) continue;
      if (uses?.includes('upload-artifact')) {
        if (settings['if-no-files-found'] === 'ignore' && !fs.existsSync(path.join(dir, settings.path))) continue;
        this.artifacts[`${context.run}/${settings.name}`] = this.collect(dir, [settings.path], path.basename);
      } else if (uses?.includes('download-artifact')) {
        this.restore(`${fill(settings['run-id'] ?? context.run)}/${settings.name}`, path.join(dir, settings.path));
      } else if (run) {
        const cwd = path.join(dir, this.document.defaults.run['working-directory']);
        const { code, output } = await this.shell(cwd, run, {
          ...this.document.env,
          ...Object.fromEntries(Object.entries<string>(env).map(([key, value]) => [key, fill(value)])),
          GITHUB_SHA: context.sha,
          GITHUB_RUN_ID: context.run,
          GITHUB_STEP_SUMMARY: path.join(dir, 'summary'),
        }, 'bash');
        Object.assign(result, { code: result.code || code, output: result.output + output });
      }
    }
    return result;
  }

  private checkOut(): string {
    const dir = tempFolder();
    fs.cpSync(this.root, dir, { recursive: true });
    this.lastCheckOut = dir;
    return dir;
  }

  private collect(dir: string, files: string[], nameOf: (file: string) => string) {
    return Object.fromEntries(files.map((file) => [nameOf(file), fs.readFileSync(path.join(dir, file))]));
  }

  private restore(artifact: string, dir: string) {
    if (!this.artifacts[artifact]) throw new Error(`${artifact} has not passed`);
    for (const [file, content] of Object.entries(this.artifacts[artifact])) {
      fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
      fs.writeFileSync(path.join(dir, file), content);
    }
  }

  private shell(cwd: string, script: string, env: Env, shell = 'sh'): Promise<Result> {
    return start(shell, ['-ec', script], { cwd, env: { ...this.env, ...env } }).done;
  }
}
