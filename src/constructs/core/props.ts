// Every public constructor and method starts with these checks. They walk each prop once, for its size, so the
// helpers that read a prop afterwards do not.
import { IConstruct } from 'constructs';
import { optionalFlag, optionalList, requireMapping, requireSettingsWithinLimits } from './shapes';

/**
 * Checks that a method's options are an object, and that each of them is within the size limits.
 *
 * The walk stops at an instance of a class. So whatever opens a value such as `UserData` or `MachineImage` calls this
 * for the settings that it holds.
 */
export function checkOptions<T>(scope: IConstruct, prop: string, options: T): T {
  requireSettingsWithinLimits(scope, prop, requireMapping(scope, prop, options));
  return options;
}

/** Checks props as `checkOptions` does, and also that the named ones are booleans and that `dependsOn` is a list. */
export function checkProps<T extends object>(scope: IConstruct, props: T, ...flags: (keyof T & string)[]): T {
  checkOptions(scope, 'props', props);
  for (const flag of flags) optionalFlag(scope, flag, props[flag] as boolean | undefined);
  if ('dependsOn' in props) optionalList(scope, 'dependsOn', props.dependsOn as unknown[]);
  return props;
}
