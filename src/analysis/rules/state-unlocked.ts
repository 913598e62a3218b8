import { cannotTell, onPublicView, RuleSeverity } from '../public-rule';
import { Rule } from '../rule';
import { ValueKind } from '../view';

const BACKENDS = ['backend.s3', 'backend.http', 'backend.consul'];

export const stateUnlocked: Rule = onPublicView({
  id: 'state-unlocked',
  severity: RuleSeverity.ERROR,
  summary: 'The backend does not lock the state.',
  reason: 'Two applies at once each overwrite what the other recorded, and resources are lost or made twice. A '
    + 'plan does not name its backend, so this needs the stack.',
  cure: 'Use S3StateBackend, or turn on the locking of your backend.',
  check: (stack) => BACKENDS.flatMap((type) => stack.resourcesOfType(type)).flatMap((resource) => {
    const isOff = (name: string): boolean => resource.attribute(name).text === 'false';
    const has = (name: string): boolean => resource.attribute(name).kind !== ValueKind.ABSENT && !isOff(name);
    if (resource.resourceType === 'backend.consul') {
      return isOff('lock') ? [{ resource, message: 'has lock set to false' }] : [];
    }
    const [place, ...locks] = resource.resourceType === 'backend.s3'
      ? ['bucket', 'use_lockfile', 'dynamodb_table']
      : ['address', 'lock_address'];
    if (locks.some(has)) return [];
    return has(place)
      ? [{ resource, message: `has no ${locks.join(' or ')}, so the state is not locked` }]
      : cannotTell(resource, 'what is given to init');
  }),
});
