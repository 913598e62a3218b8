import { identityOf, isSet } from '../model/value';
import { fails, Rule, unknown } from '../rule';

export const stateUnlocked: Rule = {
  id: 'state-unlocked',
  severity: 'error',
  summary: 'The backend does not lock the state.',
  reason: 'Two applies at once each overwrite what the other recorded, and resources are lost or made twice. A '
    + 'plan does not name its backend, so this needs the stack.',
  cure: 'Use S3StateBackend, or turn on the locking of your backend.',
  check: (model) => model.ofType('backend.s3', 'backend.http', 'backend.consul').flatMap((backend) => {
    const has = (name: string): boolean => isSet(backend.get(name)) && identityOf(backend.get(name)) !== 'false';
    if (backend.type === 'backend.consul') {
      return identityOf(backend.get('lock')) === 'false' ? fails(backend, 'has lock set to false') : [];
    }
    const [place, ...locks] = backend.type === 'backend.s3'
      ? ['bucket', 'use_lockfile', 'dynamodb_table']
      : ['address', 'lock_address'];
    if (locks.some(has)) return [];
    return has(place)
      ? fails(backend, `has no ${locks.join(' or ')}, so the state is not locked`)
      : unknown(backend, 'what is given to init');
  }),
};
