import type { Cloud, Owner } from '../cloud';
import { type Commands, DOMAIN, listing, page, sync, type View } from '../command';
import { check } from '../errors';
import { limitKey, limitOf, type Quota, QUOTAS, usageOf } from '../quotas';
import { SEED_DATE } from '../seed';

function quotaView(cloud: Cloud, owner: Owner): View {
  return Object.fromEntries(Object.entries(usageOf(cloud, owner)).flatMap(([quota, total]) => {
    const max = limitOf(cloud, owner, quota as Quota);
    const [limit, available] = [max, max - total].map((figure) => (max < 0 ? 'Unlimited' : String(figure)));
    return [[`${quota}limit`, limit], [`${quota}total`, total], [`${quota}available`, available]];
  }));
}

/** Accounts and projects, with their quotas. */
export const limitCommands: Commands = {
  listProjects: listing({
    table: 'projects',
    key: 'project',
    view: (cloud, { id, name, members }) => ({
      id, name, displaytext: name, created: SEED_DATE, ...DOMAIN, state: 'Active', tags: [],
      owner: members.slice(0, 1).map((account) => ({ account })),
      ...quotaView(cloud, { account: members[0], projectId: id }),
    }),
    // Even an administrator sees only the projects that it belongs to, unless it asks for all.
    visible: (r, row) => row.members.includes(r.caller.name) || (r.caller.admin && r.flag('listall')),
  }),

  listAccounts: sync((r) => {
    const { name, admin } = r.caller;
    return page(r, 'account', [{
      name, accounttype: Number(admin), roletype: admin ? 'Admin' : 'User', state: 'enabled', ...DOMAIN,
      ...quotaView(r.cloud, { account: name }),
    }]);
  }),

  updateResourceLimit: sync((r) => {
    const [resourcetype, max] = [r.int('resourcetype'), r.optionalInt('max') ?? -1];
    const quota = (Object.keys(QUOTAS) as Quota[]).find((each) => QUOTAS[each].type === resourcetype);
    check(quota, 'Please specify valid resource type');
    const projectId = r.optionalRef('projects', 'projectid')?.id;
    r.cloud.limits.set(limitKey({ account: projectId ?? r.text('account'), projectId }, quota), max);
    return { resourcelimit: { resourcetype: String(resourcetype), max, ...DOMAIN } };
  }),
};
