import { TalosPatch } from '../config/patch';

/** A built-in add-on's patch as JSON text, which is how deployed states have it. A token in it must hold no quote. */
export function jsonPatch(document: object): TalosPatch {
  return TalosPatch.fromYaml(JSON.stringify(document));
}
