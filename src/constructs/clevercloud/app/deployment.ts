import { IConstruct } from 'constructs';
import type { NodejsDeployment } from '../../../providers/clevercloud/nodejs';
import { invalid, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { checkOptions } from '../../core/props';
import { requireSecret } from '../../core/secrets';
import { httpUrl } from '../../core/url';

/** How to read a private repository. */
export interface CleverRepositoryCredentials {
  /** The user name, or whatever name the Git host wants beside a token. */
  readonly username: string;

  /** The user's password or access token, as the value of a `TerraformVariable`. A literal is refused. */
  readonly password: string;
}

type Mode = 'none' | 'head' | 'commit' | 'branch' | 'tag' | 'github';

/**
 * Where an app's code comes from. A repository is an `https://`, `http://` or `file://` URL.
 *
 * Terraform force-pushes the code to Clever Cloud, and does not wait for the build.
 */
export class CleverDeployment {
  /** Leaves deployments to something else, such as `clever deploy`. No commit ever counts as drift. */
  public static none(): CleverDeployment {
    return new CleverDeployment('none', '');
  }

  /** Follows the repository's HEAD. It is drift whenever HEAD and the running commit differ. */
  public static head(repository: string, credentials?: CleverRepositoryCredentials): CleverDeployment {
    return new CleverDeployment('head', repository, undefined, credentials);
  }

  /** Runs one commit, given by its full hash. Any other running commit is drift, which the next apply undoes. */
  public static commit(repository: string, hash: string, credentials?: CleverRepositoryCredentials): CleverDeployment {
    return new CleverDeployment('commit', repository, hash, credentials);
  }

  /** Pushes the tip of a branch whenever the app is created or changed. A new commit alone is not drift. */
  public static branch(repository: string, name: string, credentials?: CleverRepositoryCredentials): CleverDeployment {
    return new CleverDeployment('branch', repository, name, credentials);
  }

  /** Pushes a tag whenever the app is created or changed. Neither a moved tag nor another deployment is drift. */
  public static tag(repository: string, name: string, credentials?: CleverRepositoryCredentials): CleverDeployment {
    return new CleverDeployment('tag', repository, name, credentials);
  }

  /**
   * Clever Cloud deploys each push to a GitHub repository that its account can see. No commit counts as drift.
   * The link is only made when the app is created, and the URL must be exactly the one that Clever Cloud lists.
   */
  public static githubHook(repository: string): CleverDeployment {
    return new CleverDeployment('github', repository);
  }

  private constructor(
    private readonly mode: Mode,
    private readonly repository: string,
    private readonly revision?: string,
    private readonly credentials?: CleverRepositoryCredentials,
  ) {}

  /** @internal */
  public get _pushes(): boolean {
    return this.mode !== 'none' && this.mode !== 'github';
  }

  /** @internal */
  public _block(scope: IConstruct): NodejsDeployment | undefined {
    if (this.mode === 'none') return undefined;
    const commit = this.commitOf(scope);
    return {
      repository: literal(this.urlOf(scope)),
      commit: commit && literal(commit),
      authenticationBasic: this.credentials === undefined ? undefined : basicAuthentication(scope, this.credentials),
    };
  }

  private urlOf(scope: IConstruct): string {
    const prop = 'deployment.repository';
    const url = requireText(scope, prop, this.repository);
    // A host also takes an access token in the place of the user's name.
    const [, login] = /^https?:\/\/([^/]*)@/.exec(url) ?? [];
    if (login !== undefined) {
      throw invalid(scope, prop, url.replace(login, '***'), 'holds a login', 'pass it as the credentials');
    }
    if (hasToken(url)) return url;
    if (this.mode === 'github' && !url.startsWith('https://github.com/')) {
      throw invalid(scope, prop, url, 'is not on GitHub', 'write it as https://github.com/owner/name.git');
    }
    return /^file:\/\/./.test(url) ? url : httpUrl(scope, prop, url);
  }

  private commitOf(scope: IConstruct): string | undefined {
    if (this.mode === 'head') return undefined;
    if (this.mode === 'github') return 'github_hook';
    const prop = `deployment.${this.mode}`;
    const text = requireText(scope, prop, this.revision);
    if (this.mode === 'commit') {
      if (hasToken(text)) return text;
      if (/^[0-9a-f]{40}$/i.test(text)) return text.toLowerCase();
      throw invalid(scope, prop, text, 'is not a full hash', 'give all 40 characters, as "git rev-parse" prints them');
    }
    // A bare name would resolve only for the remote's default branch.
    const prefix = this.mode === 'branch' ? 'refs/heads/' : 'refs/tags/';
    const name = text.startsWith(prefix) ? text.slice(prefix.length) : text;
    if (!hasToken(name) && /^$|^refs\/|[\s~^:?*[\\]|\.\.|@\{|\/\/|^\/|[/.]$/.test(name)) {
      throw invalid(scope, prop, text, `is not the name of a ${this.mode}`, `write it as "git ${this.mode}" lists it`);
    }
    return prefix + name;
  }
}

function basicAuthentication(scope: IConstruct, credentials: CleverRepositoryCredentials): string {
  checkOptions(scope, 'deployment.credentials', typeof credentials === 'string' ? 'a string' : credentials);
  const username = requireText(scope, 'deployment.username', credentials.username);
  if (!hasToken(username) && username.includes(':')) {
    const shown = username.replace(/:.*/s, ':...');
    throw invalid(scope, 'deployment.username', shown, 'holds a colon', 'give the name alone');
  }
  const password = requireText(scope, 'deployment.password', credentials.password);
  return literal(`${username}:${requireSecret(scope, 'deployment.password', password)}`);
}
