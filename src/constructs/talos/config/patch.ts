import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { appPath, readTextFile } from '../../core/app-files';
import { checked, invalid, requireText, requireWithinLimits } from '../../core/errors';
import { isWholeToken, literal, literalTree, withoutTokens, yamlOf } from '../../core/literal';
import { FilePath } from '../../core/shown';
import { isMapping, parseYaml } from '../../../analysis/values/yaml';
import { notePatchedSettings } from './patched-settings';
import { checkPatchShape, Role } from '../../../analysis/talos/patch-shape';

type PatchSource = { readonly object: unknown } | { readonly yaml: string } | { readonly file: string };

/**
 * A strategic merge patch for Talos machine configuration.
 *
 * Its text reaches Talos as written: `${HOME}` is not a Terraform expression here. Tokens inside it do resolve.
 */
export class TalosPatch {
  /** Makes a patch of one document, given as an object. */
  public static fromObject(document: any): TalosPatch { // eslint-disable-line @typescript-eslint/no-explicit-any
    return new TalosPatch({ object: document });
  }

  /** Makes a patch of one or several documents, given as YAML or JSON text. */
  public static fromYaml(text: string): TalosPatch {
    return new TalosPatch({ yaml: text });
  }

  /** Makes a patch of the documents in a file. The path starts at the folder that holds cdktf.json. */
  public static fromFile(file: string): TalosPatch {
    return new TalosPatch({ file });
  }

  /** @internal */
  public readonly _source: PatchSource;

  private constructor(source: PatchSource) {
    this._source = source;
  }
}

/** A patch that has been read. */
export interface RenderedPatch {
  /** The construct and the prop that it was given to, and what an error shows of it. */
  readonly scope: Construct;
  readonly prop: string;
  readonly shown: unknown;
  /** The patch as a string for Terraform. */
  readonly text: string;
  /** The documents, with the word "token" in place of each token. There are none if the whole patch is a token. */
  readonly documents: unknown[];
}

function readable(value: unknown): unknown {
  if (typeof value === 'string') return withoutTokens(value);
  if (value !== null && value !== undefined && Token.isUnresolved(value)) return 'token';
  if (Array.isArray(value)) return value.map(readable);
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [withoutTokens(key), readable(item)]));
}

/** Reads one patch, and checks its shape for the roles that it reaches. */
export function renderPatch(scope: Construct, index: number, patch: TalosPatch, roles: Role[]): RenderedPatch {
  const prop = `patches[${index}]`;
  if (!(patch instanceof TalosPatch)) {
    throw invalid(scope, prop, patch, 'is not a TalosPatch', 'use TalosPatch.fromObject, fromYaml or fromFile');
  }
  const source = patch._source;
  if ('object' in source) {
    const shown = source.object;
    requireWithinLimits(scope, prop, source.object);
    return checked(scope, prop, shown, () => {
      const escaped = literalTree(source.object);
      if (!Token.isUnresolved(escaped ?? '')) checkPatchShape([escaped], roles);
      notePatchedSettings(scope, [source.object]);
      const documents = [readable(source.object)].filter(isMapping);
      return { scope, prop, shown, documents, text: yamlOf(scope, `Patch${index}`, escaped) };
    });
  }
  requireText(scope, prop, 'file' in source ? source.file : source.yaml);
  const shown = 'file' in source ? new FilePath(source.file) : withoutTokens(source.yaml);
  return checked(scope, prop, shown, () => {
    const text = 'file' in source ? readTextFile(appPath(scope, source.file)) : source.yaml;
    const documents = isWholeToken(text) ? [] : parseYaml(withoutTokens(text));
    if (!isWholeToken(text)) checkPatchShape(documents, roles);
    notePatchedSettings(scope, documents);
    return { scope, prop, shown, documents, text: literal(text) };
  });
}
