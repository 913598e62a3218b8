import { machineView } from './machines';
import { found, refuse, type Region, type Routes, type Row } from './state';
import { fields, tableRoutes } from './table';

function uniqueName(rows: Row[], form: URLSearchParams, row: Row): string {
  const name = form.get('name') ?? String(row.name);
  if (rows.some((each) => each !== row && each.name === name)) refuse(400, `The name ${name} already exists.`);
  return name;
}

function dnsRoutes(region: Region, path: string, read: (form: URLSearchParams) => object): Routes {
  const routes = tableRoutes(region, {
    rows: region.dnsRecords,
    path,
    read: (form) => {
      const fqdn = form.get('fqdn') ?? `${form.get('name')}.${form.get('domain')}`;
      found(region.domains.find((domain) => fqdn.endsWith(`.${domain}`)), 'Domain');
      return { fqdn, kind: path, ...read(form) };
    },
  });
  return { ...routes, [`GET ${path}`]: () => region.dnsRecords.filter(({ kind }) => kind === path) };
}

/** Tags, pools and DNS records. */
export function labelRoutes(region: Region): Routes {
  const untag = (name: unknown, systemIds: string[]): void => {
    for (const machine of systemIds.map((id) => region.machine(id))) {
      machine.tags = machine.tags.filter((tag) => tag !== name);
    }
  };
  return {
    ...tableRoutes(region, {
      rows: region.tags,
      path: 'tags',
      key: 'name',
      read: (form, row) => {
        const name = uniqueName(region.tags, form, row);
        if (!/^[\w-]+$/.test(name)) refuse(400, 'Enter a valid tag name.');
        return { name, ...fields(form, 'comment') };
      },
      deleting: ({ name }) => untag(name, region.machines.map(({ systemId }) => systemId)),
    }),
    'GET tags/* machines': (_, name) =>
      region.machines.filter(({ tags }) => tags.includes(name)).map((machine) => machineView(region, machine)),
    'POST tags/* update_nodes': (form, name) => {
      found(region.tags.find((tag) => tag.name === name), 'Tag');
      const [added, removed] = [form.getAll('add'), form.getAll('remove')];
      untag(name, [...added, ...removed]);
      for (const systemId of added) region.machine(systemId).tags.push(name);
      return { added: added.length, removed: removed.length };
    },
    ...tableRoutes(region, {
      rows: region.pools,
      path: 'resourcepools',
      itemPath: 'resourcepool/*',
      read: (form, row) => {
        const name = uniqueName(region.pools, form, row);
        for (const member of [...region.machines, ...region.hosts]) if (member.pool === row.name) member.pool = name;
        return { name, ...fields(form, 'description') };
      },
      deleting: ({ id, name }) => {
        if (id === 0) refuse(400, 'The default pool cannot be deleted.');
        if (region.machines.some(({ pool }) => pool === name)) refuse(400, 'Pool has machines in it.');
      },
    }),
    ...dnsRoutes(region, 'dnsresources', (form) => ({
      address_ttl: Number(form.get('address_ttl')),
      ip_addresses: (form.get('ip_addresses') ?? '').split(' ').map((ip) => ({ ip })),
    })),
    ...dnsRoutes(region, 'dnsresourcerecords', (form) => ({
      ttl: Number(form.get('ttl')),
      ...fields(form, 'rrtype', 'rrdata'),
    })),
    // A record's addresses go with it, and a machine's are not the caller's to release.
    'POST ipaddresses release': (form) => refuse(400, `IP address ${form.get('ip')} does not exist.`),
  };
}
