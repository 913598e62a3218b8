import { Annotations } from 'cdktf';
import { IConstruct } from 'constructs';
import { editionOf } from './edition';

/** Warns about a construct. The message must not start with its path. */
export function warn(scope: IConstruct, message: string): void {
  Annotations.of(scope).addWarning(message);
  // The cdktf command sets this variable, and prints annotations itself. Nothing does for an app that is run directly.
  if (process.env.CDKTF_CONTINUE_SYNTH_ON_ERROR_ANNOTATIONS === undefined) {
    console.warn(`Warning: ${scope.node.path}: ${message}`);
  }
}

/** Throws an error of `invalid` from edition 2, and only warns in edition 1. It is for what release 1 accepted. */
export function refuseFromEdition2(scope: IConstruct, error: Error): void {
  if (editionOf(scope) >= 2) throw error;
  warn(scope, `${error.message.replace(`${scope.node.path}: `, '')} (an error from edition 2)`);
}
