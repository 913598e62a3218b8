import * as path from 'node:path';
import { TerraformStack, Token } from 'cdktf';
import { Construct } from 'constructs';
import { isInTestApp } from '../checks/test-app';
import { appPath } from '../core/app-files';
import { oneOf } from '../core/choices';
import { checked, invalid, requirePlainText, requireWithinLimits } from '../core/errors';
import { claimName } from '../core/names';
import { checkOptions } from '../core/props';
import { optionalList } from '../core/shapes';
import { Mapping } from '../../analysis/values/yaml';
import { override, writeDocument } from './document';
import { environmentOf, VARIABLE_NAME } from './environment';
import { gitHubWorkflow, keepsState } from './github';
import { gitLabPipeline, guardStateAsPlan } from './gitlab';
import { VERSIONS } from './pins';
import { slugOf, Spec } from './spec';

/** The CI service that runs a pipeline. */
export enum PipelinePlatform {
  /** The pipeline runs in GitLab CI, 17.1 or later. */
  GITLAB = 'gitlab',
  /** The pipeline runs in GitHub Actions. */
  GITHUB = 'github',
}

/** The program that a pipeline plans and applies with. */
export enum PipelineEngine {
  /** The jobs run `terraform`. */
  TERRAFORM = 'terraform',
  /** The jobs run OpenTofu's `tofu`. */
  OPENTOFU = 'tofu',
}

/** What a pipeline deploys, and with what. No value may be a token. */
export interface PipelineProps {
  /** The CI service that runs the pipeline. */
  readonly platform: PipelinePlatform;

  /** The stacks to deploy. Each needs remote state, and a committed `locks/<name>.terraform.lock.hcl`. */
  readonly stacks: TerraformStack[];

  /**
   * The program that plans and applies the stacks.
   * @default PipelineEngine.TERRAFORM
   */
  readonly engine?: PipelineEngine;

  /**
   * The engine's exact version.
   * @default - Terraform 1.15.5 or OpenTofu 1.11.5
   */
  readonly engineVersion?: string;

  /**
   * The only branch that plans and applies. Merge requests are checked without credentials.
   * @default "main"
   */
  readonly branch?: string;

  /**
   * The folder that holds cdktf.json, from the repository's root.
   * @default - the repository's root
   */
  readonly workingDirectory?: string;

  /**
   * The file to write, from the repository's root.
   * @default - `.gitlab-ci.yml` or `.github/workflows/deploy.yml`
   */
  readonly file?: string;

  /**
   * Tags (GitLab) or labels (GitHub) of the runners. A cluster needs runners within its `adminCidrs`.
   * @default - the platform's shared runners
   */
  readonly runners?: string[];

  /**
   * More GitHub secrets to hand to plan and apply, as environment variables. GitLab hands over all of its own.
   * @default - those of the library's providers, of an S3 backend, and of variables with no default
   */
  readonly secrets?: string[];

  /**
   * The shell command that installs the app's packages, `cdktf-sovereign` from npm among them.
   * @default "npm ci"
   */
  readonly installCommand?: string;

  /**
   * The shell command that synthesizes into `cdktf.out`.
   * @default "npx --no-install cdktf synth --output cdktf.out"
   */
  readonly synthCommand?: string;
}

const PLATFORMS = {
  gitlab: { file: '.gitlab-ci.yml', render: gitLabPipeline },
  github: { file: '.github/workflows/deploy.yml', render: gitHubWorkflow },
};

/**
 * Writes a CI pipeline at every synth: checks, a saved plan, `guard`, and a manual apply of exactly that plan.
 *
 * Commit the file that it writes. In an app from `Testing.app()`, it checks its settings and writes nothing.
 *
 * @example
 * new Pipeline(stack, 'ci', { platform: PipelinePlatform.GITLAB, stacks: [stack], runners: ['private-cloud'] });
 */
export class Pipeline extends Construct {
  /** The file that the pipeline is written to, from the repository's root. */
  public readonly file: string;

  private readonly overrides: { keys: string[]; value: unknown }[] = [];

  constructor(scope: Construct, id: string, props: PipelineProps) {
    super(scope, id);
    checkOptions(this, 'props', props);
    const platform = PLATFORMS[this.choice('platform', props.platform, PipelinePlatform)];
    const engine = this.choice('engine', props.engine ?? PipelineEngine.TERRAFORM, PipelineEngine);
    const stacks = this.stacksOf(props);
    const secrets = optionalList(this, 'secrets', props.secrets)
      .map((name) => this.matching('secrets', name, VARIABLE_NAME, 'use letters, digits and underscores'));
    this.file = this.relativePath('file', props.file ?? platform.file);
    const settings: Omit<Spec, 'environments'> = {
      engine,
      engineVersion: this.matching(
        'engineVersion', props.engineVersion ?? VERSIONS[engine], /^\d+\.\d+\.\d+$/, `use one like ${VERSIONS[engine]}`,
      ),
      branch: this.matching('branch', props.branch ?? 'main', /^\w[\w./-]*$/, 'use letters, digits and . _ / -'),
      folder: this.relativePath('workingDirectory', props.workingDirectory ?? '.'),
      file: this.file,
      runners: optionalList(this, 'runners', props.runners).map((name) => requirePlainText(this, 'runners', name)),
      installCommand: requirePlainText(this, 'installCommand', props.installCommand ?? 'npm ci'),
      synthCommand: requirePlainText(
        this, 'synthCommand', props.synthCommand ?? 'npx --no-install cdktf synth --output cdktf.out',
      ),
    };
    const target = path.join(this.repositoryRoot(settings.folder), this.file);
    claimName(this, this.node.root, 'file', this.file, 'give each pipeline a file of its own');

    // The app's own validation is the one hook that runs after every stack has synthesized without an error.
    this.node.root.node.addValidation({
      validate: () => {
        const spec = { ...settings, environments: stacks.map((stack) => environmentOf(this, stack, secrets)) };
        const document = this.overridden(platform.render(spec));
        if (props.platform === PipelinePlatform.GITLAB) guardStateAsPlan(document, spec);
        if (!isInTestApp(this)) checked(this, 'file', this.file, () => writeDocument(target, document));
        return [];
      },
    });
  }

  /**
   * Changes the written file, after everything else.
   * @param keys the way to a value, such as `['apply-prod', 'timeout']`. In a list, a key is a position from 0
   * @param value what to put there. Leave it out to remove what is there
   */
  public addOverride(keys: string[], value?: any): void { // eslint-disable-line @typescript-eslint/no-explicit-any
    requireWithinLimits(this, 'keys', keys);
    const way = optionalList(this, 'keys', keys).map((key) => requirePlainText(this, 'keys', key));
    if (way.length === 0) throw invalid(this, 'keys', keys, 'is empty', 'name at least one key');
    requireWithinLimits(this, 'value', value);
    if (Token.isUnresolved(value ?? '') || Token.isUnresolved(JSON.stringify(value ?? ''))) {
      throw invalid(this, 'value', value, 'is needed at synth', 'pass plain data');
    }
    this.overrides.push({ keys: way, value });
  }

  private overridden(rendered: Mapping): Mapping {
    // Jobs share their parts, which an override of one job must not reach.
    const document = JSON.parse(JSON.stringify(rendered));
    for (const { keys, value } of this.overrides) {
      checked(this, 'keys', keys, () => override(document, keys, value, keepsState));
    }
    return document;
  }

  private stacksOf(props: PipelineProps): TerraformStack[] {
    const stacks = [...optionalList(this, 'stacks', props.stacks)];
    if (stacks.length === 0) throw invalid(this, 'stacks', props.stacks, 'is empty', 'list the stacks to deploy');
    const slugs = new Set<string>();
    for (const stack of stacks) {
      if (!TerraformStack.isStack(stack) || stack.node.root !== this.node.root) {
        const shown = Construct.isConstruct(stack) ? stack.node.path : stack;
        throw invalid(this, 'stacks', shown, 'must hold stacks of this app', 'pass the stacks themselves');
      }
      const slug = slugOf(stack.node.id);
      if (slugs.has(slug)) throw invalid(this, 'stacks', stack.node.id, 'holds a name twice', 'list each stack once');
      slugs.add(slug);
    }
    return stacks;
  }

  private choice<T extends string>(prop: string, value: T, choices: Record<string, T>): T {
    const cure = `use ${Object.keys(choices).join(' or ')}`;
    return oneOf(this, prop, value, choices, { problem: 'is not one of the choices', cure });
  }

  private matching(prop: string, value: string, pattern: RegExp, cure: string): string {
    const text = requirePlainText(this, prop, value);
    if (!pattern.test(text)) throw invalid(this, prop, value, 'cannot be written into a pipeline', cure);
    return text;
  }

  private relativePath(prop: string, value: string): string {
    const cure = 'give a path from the repository\'s root, in letters, digits and . _ / -';
    const text = path.posix.normalize(this.matching(prop, value, /^[\w.][\w./-]*$/, cure)).replace(/\/$/, '');
    if (text.split('/').includes('..')) throw invalid(this, prop, value, 'leaves the repository', cure);
    return text;
  }

  private repositoryRoot(folder: string): string {
    const app = appPath(this, '.');
    const root = path.resolve(app, path.posix.relative(`/${folder}`, '/'));
    if (path.resolve(root, folder) === app) return root;
    throw invalid(this, 'workingDirectory', folder, 'is not where the app is', 'name the folder that holds cdktf.json');
  }
}
