import { isSet } from '../model/value';
import { fails, Rule } from '../rule';

/** In Clever Cloud's provider 3.1.0 these force a replacement, and are planned as unknown while they are unset. */
const MUST_BE_SET = {
  clevercloud_mysql: ['encryption', 'direct_host_only', 'skip_log_bin'],
  clevercloud_mongodb: ['encryption', 'direct_host_only'],
};

export const databaseReplaced: Rule = {
  id: 'database-replaced',
  severity: 'error',
  summary: 'Any edit would replace a Clever Cloud database.',
  reason: 'While MySQL or MongoDB leaves `encryption`, `direct_host_only` or `skip_log_bin` unset, even a new name '
    + 'plans an empty database in its place. A replacement that is in a plan already is for `guard` to stop.',
  cure: 'Use CleverDatabase, or set each of them to the value that the database has.',
  check: (model) => Object.entries(MUST_BE_SET).flatMap(([type, names]) => model.ofType(type).flatMap((element) => {
    const unset = names.filter((name) => !isSet(element.written(name)));
    return unset.length > 0 ? fails(element, `leaves ${unset.join(', ')} unset, so any edit replaces it`) : [];
  })),
};
