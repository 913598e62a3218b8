import { TerraformCondition, TerraformLocal, Token } from 'cdktf';
import { Construct } from 'constructs';
import { appPath, readTextFile } from './app-files';
import { CloudConfig, cloudConfigDocument } from './cloud-config';
import { checked, invalid, requireInteger, requirePlainText } from './errors';
import { InputError } from '../../analysis/values/input-error';
import { checkLength, checkSize } from '../../analysis/values/limits';
import { hasToken, literal, literalTree, withoutTokens, yamlOf } from './literal';
import { checkOptions } from './props';
import { stableGzip } from './stable-gzip';
import { isMapping, parseYaml } from '../../analysis/values/yaml';

/** The settings of `UserData`. */
export interface UserDataOptions {
  /**
   * The largest user data that the cloud accepts, in bytes after base64. Anything larger is compressed, which
   * cloud-init undoes.
   * @default - the platform's own limit, which is 32768 on CloudStack
   */
  readonly maxBytes?: number;
}

export type UserDataSource
  = | { readonly kind: 'text'; readonly text: string }
    | { readonly kind: 'file'; readonly file: string }
    | { readonly kind: 'config'; readonly config: CloudConfig };

/** What a machine reads at its first boot. Put a secret in it only as the value of a sensitive variable. */
export class UserData {
  /** Sends text to the machine as it is. Tokens in it resolve. */
  public static text(text: string, options: UserDataOptions = {}): UserData {
    return new UserData({ kind: 'text', text }, options);
  }

  /** Sends a text file, given by its path from the app's folder. It is sent as UTF-8 with Unix line endings. */
  public static fromFile(file: string, options: UserDataOptions = {}): UserData {
    return new UserData({ kind: 'file', file }, options);
  }

  /** Sends a `#cloud-config` document. Tokens in it resolve. */
  public static cloudConfig(config: CloudConfig, options: UserDataOptions = {}): UserData {
    return new UserData({ kind: 'config', config }, options);
  }

  /** @internal */
  public readonly _source: UserDataSource;

  /** @internal */
  public readonly _options: UserDataOptions;

  private constructor(source: UserDataSource, options: UserDataOptions) {
    this._source = source;
    this._options = options;
  }
}

export interface EncodedUserData {
  readonly base64: string;
  /** The machine must take these preconditions, where only Terraform can know the size. */
  readonly preconditions?: TerraformCondition[];
}

/** What Terraform must render, and as much of the result as synth knows. */
interface Content {
  readonly known: string;
  readonly template?: string;
}

const HEADER = '#cloud-config\n';

function checkText(text: string): string {
  if (typeof text !== 'string' || text.trim() === '') throw new InputError('is empty or not text', 'give it some text');
  checkLength(text.length);
  if (text.startsWith('\ufeff')) {
    throw new InputError('starts with a byte-order mark, which hides its type', 'read it with UserData.fromFile');
  }
  if (/^\s*(```|---\s*#cloud-config)/.test(text)) {
    throw new InputError('starts with a ``` or --- line, which hides its type from cloud-init', 'remove that line');
  }
  if (/^#![^\n]*\r/.test(text)) {
    throw new InputError('is a script with CRLF line endings, which will not run', 'read it with UserData.fromFile');
  }
  if (/^\s*#cloud-config[ \t\r]*\n/.test(text) && !hasToken(text)) {
    const documents = parseYaml(text.replace(/^\s*/, ''), 'failsafe');
    if (documents.length > 1 || !documents.every(isMapping)) {
      throw new InputError('is not one YAML mapping, so cloud-init would skip it', 'write it as "key: value" lines');
    }
  }
  return text;
}

/**
 * Writes the document as JSON, which is valid YAML and has one fixed spelling. Keys are sorted, since not every
 * language keeps their order.
 */
function asJson(document: unknown): { json: string; hasTokens: boolean } {
  let hasTokens = false;
  const json = JSON.stringify(document, function (this: Record<string, unknown>, key, value: unknown) {
    const original = this[key];
    hasTokens ||= hasToken(key);
    if (Token.isUnresolved(original ?? '') || (typeof original === 'string' && hasToken(original))) {
      hasTokens = true;
      return typeof original === 'string' ? withoutTokens(original) : 'token';
    }
    return isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  });
  // YAML refuses these characters bare, or reads them as line breaks.
  const unsafe = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
  return { json: json.replace(unsafe, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`), hasTokens };
}

function contentOf(scope: Construct, source: UserDataSource): Content {
  if (source.kind === 'file') {
    // YAML formatters put a document marker above the header, which has to come first.
    return { known: checkText(readTextFile(appPath(scope, source.file)).replace(/^---\s*(?=#cloud-config)/, '')) };
  }
  if (source.kind === 'text') {
    const text = checkText(source.text);
    return hasToken(text) ? { known: withoutTokens(text), template: literal(text) } : { known: text };
  }
  const document = cloudConfigDocument(source.config);
  checkSize(document);
  const escaped = literalTree(document);
  const { json, hasTokens } = asJson(document);
  const template = hasTokens ? HEADER + yamlOf(scope, 'CloudConfig', escaped) : undefined;
  return { known: `${HEADER}${json}\n`, template };
}

/** Encodes user data for the machine that `scope` makes. No message repeats the content, which may be secret. */
export function encodeUserData(scope: Construct, userData: UserData, defaultLimit: number): EncodedUserData {
  if (!(userData instanceof UserData)) {
    const cure = 'use UserData.text(text), UserData.fromFile(path) or UserData.cloudConfig({ ... })';
    throw invalid(scope, 'userData', typeof userData, 'is not a UserData', cure);
  }
  const source = userData._source;
  const { maxBytes = defaultLimit } = checkOptions(scope, 'userData options', userData._options);
  const limit = requireInteger(scope, 'userData.maxBytes', maxBytes, 1, 2 ** 24);
  const label = source.kind === 'file' ? requirePlainText(scope, 'userData', source.file) : `inline ${source.kind}`;
  const { known, template } = checked(scope, 'userData', label, () => contentOf(scope, source));

  const plain = Buffer.from(known).toString('base64');
  const base64 = plain.length <= limit ? plain : stableGzip(Buffer.from(known)).toString('base64');
  const cure = 'download the bulk at boot, or set maxBytes if your cloud allows more';
  if (base64.length > limit) {
    const problem = `takes ${base64.length} bytes compressed and encoded, over the limit of ${limit}`;
    throw invalid(scope, 'userData', label, problem, cure);
  }
  if (template === undefined) return { base64 };

  const text = `local.${new TerraformLocal(scope, 'UserDataText', template).friendlyUniqueId}`;
  const encoded = new TerraformLocal(
    scope, 'UserData', `\${length(base64encode(${text})) <= ${limit} ? base64encode(${text}) : base64gzip(${text})}`,
  );
  return {
    base64: encoded.asString,
    preconditions: [{
      condition: `\${length(local.${encoded.friendlyUniqueId}) <= ${limit}}`,
      errorMessage: `${literal(scope.node.path)}: userData is over the limit of ${limit} bytes; ${cure}.`,
    }],
  };
}
