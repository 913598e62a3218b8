import { Element, isBlock } from '../../constructs/checks/model';
import { Json, objectAt } from '../../constructs/checks/model/value';
import { numberOf } from '../../constructs/checks/reach/cloudstack';
import { Api } from './api';
import { Finding } from './finding';
import { about, resolve } from './names';

export type Minimum = { readonly of: string; readonly cpus: number; readonly memoryMib: number };

/** A machine's key in `details`, the offering's field, and our own word for it. */
const DIMENSIONS = [
  ['cpuNumber', 'cpunumber', 'cpus'],
  ['memory', 'memory', 'memoryMib'],
  ['cpuSpeed', 'cpuspeed', 'cpuMhz'],
];

function detailsOf(machine: Element): Json {
  const details = machine.get('details');
  return isBlock(details) ? details : {};
}

/** What one machine gets. A figure that is not known is absent. */
export function sizeOf(machine: Element, offering: Json | undefined): { cpus?: number; memoryMib?: number } {
  const [cpus, memoryMib] = DIMENSIONS
    .map(([key, field]) => Number(offering?.[field]) || numberOf(detailsOf(machine)[key] as string));
  return { cpus, memoryMib };
}

function customFaults(machine: Element, offering: Json): string[] {
  const details = detailsOf(machine);
  const limits = objectAt(offering, 'serviceofferingdetails');
  return DIMENSIONS.flatMap(([key, field, word]) => {
    const given = details[key] !== undefined;
    if (offering[field]) return given ? [`fixes ${word} at ${offering[field]}; leave that out`] : [];
    if (!given) return offering.iscustomized ? [`is custom, and needs ${word}`] : [];
    const figure = numberOf(details[key] as string);
    const [min, max] = [Number(limits[`min${field}`] ?? 1), Number(limits[`max${field}`] ?? Infinity)];
    const outside = figure !== undefined && (figure < min || figure > max);
    return outside ? [`allows ${word} from ${min} to ${max}, not ${figure}`] : [];
  });
}

async function checkDisk(api: Api, disk: Element): Promise<Finding[]> {
  const offering = await resolve(api, disk, 'disk_offering');
  if (!offering || Boolean(offering.iscustomized) === (disk.get('size') !== undefined)) return [];
  const message = offering.iscustomized
    ? 'is custom, and needs a size'
    : `fixes the size at ${offering.disksize} GiB; leave that out`;
  return [about(disk, 'failed', `disk offering ${JSON.stringify(offering.name)}`, message)];
}

/** Holds a machine, a CKS cluster or a disk against its offering. */
export async function checkSize(api: Api, element: Element, minimum?: Minimum): Promise<Finding[]> {
  if (element.type === 'cloudstack_disk') return checkDisk(api, element);
  const offering = await resolve(api, element, 'service_offering');
  if (!offering) return [];
  const isCluster = element.type === 'cloudstack_kubernetes_cluster';
  const faults = isCluster && offering.iscustomized ? ['must be fixed for CKS'] : customFaults(element, offering);
  const least = isCluster ? { of: 'a CKS node', cpus: 2, memoryMib: 2048 } : minimum;
  const { cpus = Infinity, memoryMib = Infinity } = sizeOf(element, offering);
  if (least && (cpus < least.cpus || memoryMib < least.memoryMib)) {
    faults.push(`gives ${cpus} CPU and ${memoryMib} MiB, and ${least.of} needs ${least.cpus} and ${least.memoryMib}`);
  }
  return faults.map((fault) => about(element, 'failed', `service offering ${JSON.stringify(offering.name)}`, fault));
}
