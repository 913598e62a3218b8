import { sameText } from '../cloud';
import { type Commands, job } from '../command';
import { check } from '../errors';
import type { Request } from '../request';
import type { Owned } from '../state';

const TAGGABLE = {
  vpc: 'vpcs',
  network: 'networks',
  uservm: 'vms',
  publicipaddress: 'addresses',
  template: 'templates',
  volume: 'volumes',
  loadbalancer: 'balancers',
  securitygroup: 'securityGroups',
} as const;

function targets(r: Request): Owned[] {
  const type = r.text('resourcetype');
  const table = Object.entries(TAGGABLE).find(([name]) => sameText(name, type))?.[1];
  check(table, `Invalid resource type ${type}`);
  const rows = r.list('resourceids').map((id) => r.ref(table, 'resourceids', id));
  check(rows.length > 0, 'resourceids is required');
  rows.forEach((row) => r.authorize(row));
  return rows;
}

export const tagCommands: Commands = {
  createTags: job((r) => {
    const rows = targets(r);
    const tags = r.maps('tags');
    for (const { key, value } of tags) {
      check(key && value, `Value for the key ${key} is either null or empty`);
      check(key.length <= 255 && value.length <= 255, `Data too long for tag ${key}`, 530);
      const taken = rows.some((row) => Object.keys(row.tags).some((other) => sameText(other, key)));
      check(!taken, `tag ${key} already on ${r.params.resourcetype}`, 530);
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
