import { Element, isBlock } from '../../analysis/model';
import { Json, objectAt } from '../../analysis/model/value';
import { numberOf } from '../../analysis/reach/cloudstack';
import { Cloud } from './cloud';
import { about, Finding } from './finding';
import { resolve } from './names';

export type Minimum = { readonly of: string; readonly cpus: number; readonly memoryMib: number };
export type Size = { readonly cpus?: number; readonly memoryMib?: number; readonly cpuMhz?: number };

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
export function sizeOf(machine: Element, offering: Json | undefined): Size {
  const [cpus, memoryMib, cpuMhz] = DIMENSIONS
    .map(([key, field]) => Number(offering?.[field]) || numberOf(detailsOf(machine)[key] as string));
  return { cpus, memoryMib, cpuMhz };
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

function diskFault(disk: Element, offering: Json, capabilities: Json): string | undefined {
  const isGiven = disk.get('size') !== undefined;
  if (!offering.iscustomized) return isGiven ? `fixes the size at ${offering.disksize} GiB; leave that out` : undefined;
  if (!isGiven) return 'is custom, and needs a size';
  const size = numberOf(disk.get('size')) ?? NaN;
  const [min, max] = ['min', 'max'].map((end) => Number(capabilities[`customdiskoffering${end}size`]));
  if (!(size < min || size > max)) return undefined;
  return `allows from ${min} to ${max} GiB, not ${size}; change the size, or ask the operator to set `
    + `custom.diskoffering.size.${size < min ? 'min' : 'max'} to ${size}`;
}

async function checkDisk({ api, capabilities }: Cloud, disk: Element): Promise<Finding[]> {
  const offering = await resolve(api, disk, 'disk_offering');
  const fault = offering && diskFault(disk, offering, capabilities);
  return fault ? [about(disk, 'failed', `disk offering ${JSON.stringify(offering.name)}`, fault)] : [];
}

/** Holds a machine, a CKS cluster or a disk against its offering. */
export async function checkSize(cloud: Cloud, element: Element, minimum?: Minimum): Promise<Finding[]> {
  if (element.type === 'cloudstack_disk') return checkDisk(cloud, element);
  const offering = await resolve(cloud.api, element, 'service_offering');
  if (!offering) return [];
  const isCluster = element.type === 'cloudstack_kubernetes_cluster';
  const faults = isCluster && offering.iscustomized ? ['must be fixed for CKS'] : customFaults(element, offering);
  const least = isCluster ? { of: 'a CKS node', cpus: 2, memoryMib: 2048 } : minimum;
  const { cpus = Infinity, memoryMib = Infinity } = sizeOf(element, offering);
  if (least && (cpus < least.cpus || memoryMib < least.memoryMib)) {
    faults.push(`gives ${cpus} CPU and ${memoryMib} MiB, and ${least.of} needs ${least.cpus} and ${least.memoryMib}`);
  }
  const subject = `service offering ${JSON.stringify(offering.name)}`;
  const findings = faults.map((fault) => about(element, 'failed', subject, fault));
  const [fixed, asked] = [Number(offering.rootdisksize), numberOf(element.get('root_disk_size'))];
  if (fixed > 0 && asked !== undefined && asked !== fixed) {
    const message = `fixes the root disk at ${fixed} GiB, so CloudStack ignores the ${asked} asked for; `
      + `set rootDiskGib to ${fixed}, or choose another offering`;
    findings.push(about(element, 'warning', subject, message));
  }
  return findings;
}
