import { IConstruct } from 'constructs';
import { optionalFlag, optionalList, requireObject } from './shapes';

/** Checks that settings are an object, that the named ones are booleans, and that any `dependsOn` is a list. */
export function checkProps<T extends object>(scope: IConstruct, props: T, ...flags: (keyof T & string)[]): T {
  requireObject(scope, 'props', props);
  for (const flag of flags) optionalFlag(scope, flag, props[flag] as boolean | undefined);
  if ('dependsOn' in props) optionalList(scope, 'dependsOn', props.dependsOn as unknown[]);
  return props;
}
