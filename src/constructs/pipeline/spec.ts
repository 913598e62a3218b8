import { createHash } from 'node:crypto';

export const RETENTION_DAYS = 7;

export interface Environment {
  /** The stack's id, which may hold anything but white space. Only quoted shell words carry it. */
  readonly stack: string;
  /** The name of the stack's jobs, artifacts, lock file and environment. */
  readonly slug: string;
  /** Environment variables from which its providers and backend may take credentials. */
  readonly credentials: string[];
  /** `TF_VAR_` names of the variables that have no default. */
  readonly variables: string[];
}

/** A pipeline, checked and with its defaults filled in. */
export interface Spec {
  readonly environments: Environment[];
  readonly engine: 'terraform' | 'tofu';
  readonly engineVersion: string;
  readonly branch: string;
  /** The app's folder and the pipeline's file, from the repository's root. */
  readonly folder: string;
  readonly file: string;
  readonly runners: string[];
  readonly installCommand: string;
  readonly synthCommand: string;
}

/** A name that needs no quoting anywhere. The hash keeps `Prod` and `prod` apart. */
export function slugOf(stack: string): string {
  if (/^[a-z0-9]+(-[a-z0-9]+)*$/.test(stack) && stack.length <= 40) return stack;
  const words = stack.slice(0, 32).toLowerCase().match(/[a-z0-9]+/g) ?? ['stack'];
  return [...words, createHash('sha256').update(stack).digest('hex').slice(0, 6)].join('-');
}
