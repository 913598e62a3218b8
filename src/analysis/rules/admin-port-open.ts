import { Exposure, exposuresOf, networkOf } from '../reach/exposure';
import { append, Element, Model } from '../model/model';
import { identityOf } from '../model/value';
import { Addresses, isWorld, union } from '../reach/addresses';
import { aclsOf, allowList } from '../reach/cloudstack';
import { admitted, Filter } from '../reach/filter';
import { Observation, Rule } from '../rule';

const SERVICES: Record<string, number[]> = {
  'SSH': [22],
  'RDP': [3389],
  'WinRM': [5985, 5986],
  'Docker': [2375, 2376],
  'Kubernetes': [6443, 10250],
  'Talos': [50000, 50001],
  'etcd': [2379, 2380],
  'SQL Server': [1433],
  'Oracle': [1521],
  'MySQL': [3306],
  'PostgreSQL': [5432],
  'CouchDB': [5984],
  'Redis': [6379],
  'Cassandra': [9042],
  'Elasticsearch': [9200],
  'Memcached': [11211],
  'MongoDB': [27017],
};
const NAMES = new Map(Object.entries(SERVICES).flatMap(([name, ports]) => ports.map((port) => [port, name])));
const PORTS = [...NAMES.keys()];
const LISTED = Object.entries(SERVICES).map(([name, ports]) => `${name} ${ports.join(' and ')}`);
const ROUTES: Record<Exposure['route'], string> = {
  'balancer': 'a balancer',
  'forward': 'a port forward',
  'static-nat': 'static NAT',
  'security-group': 'a security group',
  'direct': 'a shared network with no security group',
  'kubernetes': 'the rules that CKS writes',
  'statistics': 'a router',
};

interface Opening {
  readonly element: Element;
  readonly port: number;
  readonly sure: boolean;
  readonly through: string;
  readonly covers: Element[][];
  readonly edition?: 2;
}

function routeOpenings(model: Model, reported: Set<string>): Opening[] {
  const wide = exposuresOf(model).filter(({ protocol, world }) => protocol === 'tcp' && world !== 'no');
  return wide.flatMap((exposure) => {
    const { via, ports, targetPorts, responsible, targets, entrance } = exposure;
    const open = PORTS.filter((port) => [ports, targetPorts].some(({ from, to }) => from <= port && port <= to));
    const sure = exposure.world === 'yes';
    // The first port of a forward fails only from edition 2, so it must not hide an open filter, which always fails.
    const level = sure && exposure.part !== 'first';
    for (const { address } of responsible) for (const port of open) reported.add(`${address} ${port} ${level}`);
    const alone = [...responsible, entrance, networkOf(model, targets[0] ?? via)].flatMap((each) => each ?? []);
    const covers = [targets, ...alone.map((each) => [each])];
    const edition = exposure.part === 'first' ? 2 : undefined;
    return open.map((port) => ({ element: via, port, sure, through: ROUTES[exposure.route], covers, edition }));
  });
}

/** An open filter counts even with no route to it, since one click in the console adds the route. */
function filterOpenings(model: Model, reported: Set<string>): Opening[] {
  const scan = (filter: Filter, through: string, users: Element[], fallback: Element): Opening[] => {
    if (!filter.foreign && !isWorld(admittedAtAll(filter))) return [];
    return PORTS.flatMap((port) => {
      const { sure, maybe, by } = admitted(filter, 'tcp', port);
      if (!isWorld(maybe)) return [];
      const widest = by.filter(({ peers }) => isWorld(peers));
      // A rule that only may belong to this list is judged in its own list.
      const blamed = (widest.length > 0 ? widest : by).filter(({ mayBeElsewhere }) => !mayBeElsewhere);
      const owners = [...new Set(blamed.map(({ owner }) => owner))];
      const certain = new Set(isWorld(sure) ? by.filter(({ vague }) => !vague).map(({ owner }) => owner) : []);
      // If only a vague rule is wide, the narrow ones may still add up to the world.
      if (!owners.some((owner) => certain.has(owner))) owners.push(...certain);
      return (owners.length > 0 || !filter.foreign ? owners : [fallback])
        .map((element) => ({ element, port, sure: certain.has(element), through, covers: [users] }))
        .filter((each) => ![true, each.sure].some((level) => reported.has(`${each.element.address} ${port} ${level}`)));
    });
  };
  const lists = (type: string, key: string, parent: string, through: string): Opening[] =>
    model.ofType(type).flatMap((owner) => {
      const all = identityOf(owner.get(key)) === '' ? [owner] : model.where(type, key, owner.get(key));
      const users = [model.find(parent, owner.get(key)) ?? []].flat();
      return all[0] === owner ? scan(allowList(model, all), through, users, owner) : [];
    });
  return [
    ...[...aclsOf(model).values()].flatMap(({ ingress, tiers, owners }) =>
      scan(ingress, 'an ACL', tiers, owners[0] ?? tiers[0])),
    ...lists('cloudstack_firewall', 'ip_address_id', 'cloudstack_ipaddress', 'a firewall'),
    ...lists('cloudstack_security_group_rule', 'security_group_id', 'cloudstack_security_group', 'a security group'),
  ];
}

function admittedAtAll({ entries }: Filter): Addresses {
  return union([], entries.flatMap(({ allow, peers }) => (allow ? peers : [])));
}

function observe(openings: Opening[]): Observation {
  const [{ element, sure, through, covers, edition }] = openings;
  const ports = [...new Set(openings.map(({ port }) => `${NAMES.get(port)} (${port})`))];
  const listed = ports.length > 4 ? `${ports.slice(0, 3).join(', ')} and ${ports.length - 3} more` : ports.join(', ');
  const message = sure
    ? `opens ${listed} to the world through ${through}`
    : `may open ${listed} to the world through ${through}, since a source, port or filter is unknown`;
  return { element, message, unknown: !sure, alsoCoveredBy: covers, edition };
}

export const adminPortOpen: Rule = {
  id: 'admin-port-open',
  severity: 'error',
  summary: 'An administration or database port is open to the world.',
  reason: 'Such ports are scanned within minutes of opening. "The world" is any set of sources with as many public '
    + 'addresses as a /8, however it is split. A forward or balancer counts by both its public and its private port. '
    + `The TCP ports are: ${LISTED.join(', ')}.`,
  cure: 'Allow only the ranges that need it.',
  check(model) {
    const reported = new Set<string>();
    const groups = new Map<string, Opening[]>();
    for (const opening of [...routeOpenings(model, reported), ...filterOpenings(model, reported)]) {
      const covers = opening.covers.map((group) => group.map(({ address }) => address).join()).join(' ');
      append(groups, `${opening.element.address} ${opening.sure} ${opening.edition} ${covers}`, opening);
    }
    return [...groups.values()].map(observe);
  },
};
