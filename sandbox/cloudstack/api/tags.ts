import { sameText } from '../cloud';
import { type Commands, job } from '../command';
import { check } from '../errors';
import type { Request } from '../request';
import type { Owned } from '../state';

const TAGGABLE = {
  Vpc: 'vpcs',
  Network: 'networks',
  UserVm: 'vms',
  PublicIpAddress: 'addresses',
  Template: 'templates',
  Volume: 'volumes',
  LoadBalancer: 'balancers',
  SecurityGroup: 'securityGroups',
} as const;

function typeOf(r: Request): keyof typeof TAGGABLE {
  const type = Object.keys(TAGGABLE).find((name) => sameText(name, r.text('resourcetype')));
  check(type, `Invalid resource type ${r.params.resourcetype}`);
  return type as keyof typeof TAGGABLE;
}

function targets(r: Request): Owned[] {
  const rows = r.list('resourceids').map((id) => r.ref(TAGGABLE[typeOf(r)], 'resourceids', id));
  check(rows.length > 0, 'resourceids is required');
  rows.forEach((row) => r.authorize(row));
  return rows;
}

export const tagCommands: Commands = {
  createTags: job((r) => {
    const rows = targets(r);
    const tags = r.maps('tags');
    for (const [index, { key, value }] of tags.entries()) {
      check(key && value, `Value for the key ${key} is either null or empty`);
      check(key.length <= 255 && value.length <= 255, `Data too long for tag ${key}`, 530);
      const earlier = tags.slice(0, index).map((tag) => tag.key);
      const taken = rows.find((row) => [...Object.keys(row.tags), ...earlier].some((other) => sameText(other, key)));
      check(!taken, `tag ${key} already on ${typeOf(r)} with id ${taken?.id}`, 530);
    }
    for (const row of rows) tags.forEach(({ key, value }) => (row.tags[key] = value));
  }),

  deleteTags: job((r) => {
    const tags = r.maps('tags');
    const doomed = targets(r).flatMap((row) => Object.entries(row.tags)
      .filter(([key, value]) => tags.length === 0
        || tags.some((tag) => sameText(tag.key ?? '', key) && sameText(tag.value ?? value, value)))
      .map(([key]) => ({ row, key })));
    check(doomed.length > 0, 'Unable to find any tags which conform to specified delete parameters.');
    for (const { row, key } of doomed) delete row.tags[key];
  }),
};
