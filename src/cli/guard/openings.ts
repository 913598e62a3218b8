import { Exposure, exposuresOf } from '../../constructs/checks/exposure';
import { Model } from '../../constructs/checks/model';
import { append } from '../../constructs/checks/model/model';
import { addressesOf, isWorld, publicCidrs, without } from '../../constructs/checks/reach/addresses';

/** Equal for two routes to the same thing. A balancer's members come and go without opening anything. */
function routeOf({ via, route, protocol, ports, targetPorts, targets }: Exposure): string {
  const ends = [via, ...route === 'balancer' ? [] : targets].map(({ address }) => address);
  return JSON.stringify([ends, protocol, targetPorts.from - ports.from]);
}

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
    const [ports, targetPorts] = [0, shift].map((by) => ({ from: start + by, to: end + by }));
    // Which ranges are new would give away the old ones.
    const sensitive = now.sensitive || earlier.some((each) => each.sensitive);
    return [{ ...now, ports, targetPorts, sources, possibleSources, narrowSources, sensitive }];
  });
}

/** What the internet can reach after the plan, and could not before. */
export function openingsOf(before: Model, after: Model): Exposure[] {
  const earlier = new Map<string, Exposure[]>();
  for (const each of exposuresOf(before)) append(earlier, routeOf(each), each);
  return exposuresOf(after).flatMap((each) => beyond(each, earlier.get(routeOf(each)) ?? []));
}
