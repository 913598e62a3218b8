import { App } from 'cdktf';
import { IConstruct } from 'constructs';

/**
 * Whether a construct is part of a unit test, which must leave the app's committed files alone. `Testing.app()` and
 * `Testing.stubVersion()` mark an app in this way.
 */
export function isInTestApp(scope: IConstruct): boolean {
  const { root } = scope.node;
  return !App.isApp(root) || root.node.tryGetContext('cdktfVersion') === 'stubbed';
}
