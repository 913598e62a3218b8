import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { appPath, readTextFile } from '../../core/app-files';
import { checked, invalid, requireText, requireWithinLimits } from '../../core/errors';
import { isWholeToken, literal, literalTree, withoutTokens, yamlOf } from '../../core/literal';
import { optionalList } from '../../core/shapes';
import { FilePath } from '../../core/shown';
import { parseYaml } from '../../../analysis/values/yaml';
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

/** Checks one patch for the roles that it reaches, and returns it as a string for Terraform. */
export function renderPatch(scope: Construct, index: number, patch: TalosPatch, roles: Role[]): string {
  const prop = `patches[${index}]`;
  if (!(patch instanceof TalosPatch)) {
    throw invalid(scope, prop, patch, 'is not a TalosPatch', 'use TalosPatch.fromObject, fromYaml or fromFile');
  }
  const source = patch._source;
  if ('object' in source) {
    requireWithinLimits(scope, prop, source.object);
    return checked(scope, prop, source.object, () => {
      const escaped = literalTree(source.object);
      if (!Token.isUnresolved(escaped ?? '')) checkPatchShape([escaped], roles);
      notePatchedSettings(scope, [source.object]);
      return yamlOf(scope, `Patch${index}`, escaped);
    });
  }
  requireText(scope, prop, 'file' in source ? source.file : source.yaml);
  return checked(scope, prop, 'file' in source ? new FilePath(source.file) : withoutTokens(source.yaml), () => {
    const text = 'file' in source ? readTextFile(appPath(scope, source.file)) : source.yaml;
    if (!isWholeToken(text)) {
      const documents = parseYaml(withoutTokens(text));
      checkPatchShape(documents, roles);
      notePatchedSettings(scope, documents);
    }
    return literal(text);
  });
}

/** Does the same for the `patches` prop. */
export function renderPatches(scope: Construct, patches: TalosPatch[] | undefined, roles: Role[]): string[] {
  return optionalList(scope, 'patches', patches).map((patch, index) => renderPatch(scope, index, patch, roles));
}
