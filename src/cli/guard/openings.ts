import { isDeepStrictEqual } from 'node:util';
import { Exposure, exposuresOf, networksOf } from '../../analysis/reach/exposure';
import { Model } from '../../analysis/model';
import { append } from '../../analysis/model/model';
import { addressesOf, isWorld, publicCidrs, without } from '../../analysis/reach/addresses';
import { Change } from './changes';

export interface Openings {
  readonly opened: Exposure[];
  /** What is open after the plan, and may or may not have been before. */
  readonly unclear: Exposure[];
}

/** The attributes that choose a route's filter. */
const GATES = ['acl_id', 'network_id', 'ip_address_id', 'security_group_ids', 'security_group_names'];

function routeOf({ via, protocol, ports, targetPorts, exact }: Exposure): string {
  return JSON.stringify([via.address, protocol, exact && targetPorts.from - ports.from]);
}

/** A balancer's members come and go without opening anything. */
function endsOf({ route, targets }: Exposure): string[] {
  return route === 'balancer' ? [] : targets.map(({ address }) => address);
}

/** What of an exposure the earlier ones did not surely admit. What was only possible then and now is not new. */
function beyond(now: Exposure, earlier: Exposure[]): Exposure[] {
  const { from, to } = now.ports;
  const shift = now.targetPorts.from - from;
  const edges = earlier.flatMap(({ ports }) => [ports.from, ports.to + 1]).filter((edge) => edge > from && edge <= to);
  const starts = [...new Set([from, ...edges])].sort((a, b) => a - b);
  return starts.flatMap((start, index) => {
    const end = (starts[index + 1] ?? to + 1) - 1;
    const open = earlier.filter(({ ports }) => ports.from <= start && start <= ports.to);
    const fresh = (cidrs: string[], old: string[]): string[] => {
      const left = without(addressesOf(cidrs), addressesOf(old));
      // A list that has grown to the world is shown whole: the difference would be dozens of ranges.
      return isWorld(left) ? cidrs : publicCidrs(left);
    };
    const sources = fresh(now.sources, open.flatMap((each) => each.sources));
    const wereLikely = open.flatMap((each) => [...each.sources, ...each.possibleSources]);
    const possibleSources = fresh(now.possibleSources, wereLikely);
    const narrowSources = now.narrowSources.filter((few) => !open.some((each) => each.narrowSources.includes(few)));
    if (sources.length + possibleSources.length + narrowSources.length === 0) return [];
    const ports = { from: start, to: end };
    const targetPorts = now.exact ? { from: start + shift, to: end + shift } : now.targetPorts;
    // Which ranges are new would give away the old ones.
    const sensitive = now.sensitive || earlier.some((each) => each.sensitive);
    return [{ ...now, ports, targetPorts, sources, possibleSources, narrowSources, sensitive }];
  });
}

function admitsAnyone({ sources, possibleSources }: Exposure): boolean {
  return [...sources, ...possibleSources].includes('0.0.0.0/0');
}

function isAlike(a: Exposure, b: Exposure): boolean {
  const [one, other] = [a, b].map((each) => [each.ports, each.sources, each.possibleSources, each.narrowSources]);
  return isDeepStrictEqual(one, other);
}

function asIfSure(exposure: Exposure): Exposure {
  return { ...exposure, sources: [...exposure.sources, ...exposure.possibleSources], possibleSources: [] };
}

/** What the internet can reach after the plan, and could not before. */
export function openingsOf(before: Model, after: Model, changes: Change[]): Openings {
  const earlier = new Map<string, Exposure[]>();
  for (const each of exposuresOf(before)) append(earlier, routeOf(each), each);
  const regated = new Set(changes.filter(({ attributes }) => attributes.some((name) => GATES.includes(name)))
    .map(({ address }) => address));

  const found = exposuresOf(after).map((now): Openings => {
    const ends = endsOf(now);
    const onRoute = earlier.get(routeOf(now)) ?? [];
    const same = onRoute.filter((each) => endsOf(each).join() === ends.join());
    // A plan may not tell which machine a route leads to, and it may be the one that it led to before.
    const perhaps = onRoute.filter((each) => ends.length === 0 || endsOf(each).some((end) => ends.includes(end)));
    // A list made elsewhere, such as default_allow, may have admitted anyone or nobody.
    const isRegated = [now.via, ...networksOf(after, ...now.targets)].some(({ address }) => regated.has(address));
    const opened = beyond(now, isRegated ? perhaps.map(asIfSure) : perhaps)
      .map((each) => ({ ...each, narrowSources: isRegated && perhaps.some(admitsAnyone) ? [] : each.narrowSources }))
      .filter((each) => each.sources.length + each.possibleSources.length + each.narrowSources.length > 0);
    const atMost = beyond(now, isRegated ? same.map((each) => ({ ...each, possibleSources: [] })) : same);
    return { opened, unclear: atMost.filter((each) => !opened.some((one) => isAlike(one, each))) };
  });
  return { opened: found.flatMap(({ opened }) => opened), unclear: found.flatMap(({ unclear }) => unclear) };
}
