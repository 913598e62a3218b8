import { Element } from '../../analysis/model';
import { Json } from '../../analysis/model/value';
import { ifAllowed } from './api';
import { Cloud } from './cloud';
import { about, Finding } from './finding';
import { resolve } from './names';
import { Size, sizeOf } from './sizes';

const HARM = 'is left in Error, and blocks the retry and the destroy until it is expunged';

function describe({ cpus, cpuMhz, memoryMib }: Size): string {
  return `${cpus ?? '?'} CPU at ${cpuMhz ?? '?'} MHz and ${memoryMib ?? '?'} MiB`;
}

function capacityOf({ cpunumber, cpuspeed, memorytotal }: Json): Size {
  return { cpus: Number(cpunumber), cpuMhz: Number(cpuspeed), memoryMib: Math.floor(Number(memorytotal) / 2 ** 20) };
}

function fits(machine: Size, host: Size): boolean {
  return !(['cpus', 'cpuMhz', 'memoryMib'] as const).some((figure) => (machine[figure] ?? 0) > Number(host[figure]));
}

function largest(sizes: Size[]): Size {
  const most = (figure: keyof Size): number | undefined =>
    sizes.reduce((top, size) => Math.max(top, size[figure] ?? 0), 0) || undefined;
  return { cpus: most('cpus'), cpuMhz: most('cpuMhz'), memoryMib: most('memoryMib') };
}

/** Lists the sizes of a zone's hosts, which only a root admin can see. */
async function hostsOf({ api, isRootAdmin }: Cloud, zone: Json): Promise<Size[]> {
  const rows = isRootAdmin ? await ifAllowed(api.list('Hosts', { zoneid: String(zone.id), type: 'Routing' })) : [];
  return (rows ?? []).map(capacityOf);
}

/** Whether each machine would fit on a host that is otherwise empty. */
export async function checkHosts(cloud: Cloud, elements: Element[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  const unchecked: Size[] = [];
  for (const element of elements) {
    const offering = await resolve(cloud.api, element, 'service_offering');
    const zone = offering && await resolve(cloud.api, element, 'zone');
    if (!zone) continue;
    const [size, hosts] = [sizeOf(element, offering), await hostsOf(cloud, zone)];
    const [subject, place] = [`a machine of ${describe(size)}`, `zone ${JSON.stringify(zone.name)}`];
    if (hosts.length === 0) {
      unchecked.push(size);
    } else if (hosts.some((host) => fits(size, host))) {
      findings.push(about(element, 'ok', subject, `is no larger than a host in ${place}`));
    } else {
      const kinds = [...new Set(hosts.map(describe))].slice(0, 3).join(', or ');
      const message = `is larger than any host in ${place} (${kinds}); choose a smaller size, or it ${HARM}`;
      findings.push(about(element, 'failed', subject, message));
    }
  }
  if (unchecked.length === 0) return findings;
  const message = `cannot be seen with these keys; ask the operator if one can give ${describe(largest(unchecked))}. `
    + `A machine that fits on none ${HARM}`;
  return [...findings, { status: 'note', subject: 'the hosts', message }];
}
