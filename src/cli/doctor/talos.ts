import { Element, Notes } from '../../analysis/model';
import { Json } from '../../analysis/model/value';
import { MINIMUM } from '../../analysis/talos/minimums';
import { Cloud } from './cloud';
import { about, Finding } from './finding';
import { resolve } from './names';
import { askFor } from './settings';
import { Minimum } from './sizes';

const MINIMUMS: Record<string, Minimum> = {
  controlplane: { of: 'a Talos control plane', ...MINIMUM.controlplane },
  worker: { of: 'a Talos worker', ...MINIMUM.worker },
};

const CSI_ADD_ON = 'CloudStackCsi';
const LABEL_VALUE = /^[a-z\d]([\w.-]{0,61}[a-z\d])?$/i;

export interface TalosNode {
  readonly minimum: Minimum;
  /** The construct path of the CloudStack CSI add-on, if the node's cluster has it. */
  readonly csi?: string;
}

/** The nodes of the stack's clusters, by the address of their machines. */
export function talosNodesOf({ clusters, addOns }: Notes): Map<string, TalosNode> {
  return new Map(Object.entries(clusters).flatMap(([path, { nodes }]) => {
    const csi = Object.keys(addOns).find((each) => addOns[each].cluster === path && addOns[each].id === CSI_ADD_ON);
    return nodes.map(({ machine, role }) => [machine, { minimum: MINIMUMS[role], csi }] as const);
  }));
}

/** Warns of HA, because a node that is being removed is reset and powers itself off. */
async function checkHa(cloud: Cloud, machine: Element): Promise<Finding[]> {
  const harm = 'so CloudStack restarts a node that is being removed, and it joins the cluster again';
  const offering = await resolve(cloud.api, machine, 'service_offering');
  if (offering?.offerha === true) {
    const message = `has HA, ${harm}; choose an offering without it, or ask the operator for one with offerha=false`;
    return [about(machine, 'warning', `service offering ${JSON.stringify(offering.name)}`, message)];
  }
  const forced = await cloud.setting('force.ha');
  if (forced.value !== 'true') return [];
  return [about(machine, 'warning', 'HA', `is forced on every machine, ${harm}; ${askFor(forced, 'false')}`)];
}

/** Gives only a note, since the CPU model is set in a file on each host, which no API key can read. */
async function checkCpuModel(cloud: Cloud, machine: Element, zone: Json): Promise<Finding[]> {
  const mayBeKvm = (await cloud.hypervisorsOf(zone))?.includes('KVM') ?? true;
  const mode = await cloud.setting('guest.cpu.mode');
  if (!mayBeKvm || mode.source !== 'stock') return [];
  const request = askFor(mode, 'host-model', ' in each KVM host\'s agent.properties');
  const message = `must be x86-64-v2 or better, and Talos halts on the stock one, qemu64; ${request}`;
  return [about(machine, 'note', 'the CPU model', message)];
}

function checkZoneLabel(csi: string, zone: Json): Finding[] {
  if (LABEL_VALUE.test(String(zone.name))) return [];
  const message = 'has a name that the CloudStack CSI driver cannot put in a label, so the driver would never '
    + `register. Use another driver, or ask the operator for updateZone id=${zone.id} with a name of at most 63 `
    + 'letters, digits, "-", "_" and "." that starts and ends with a letter or digit';
  return [{ status: 'failed', subject: `zone ${JSON.stringify(zone.name)}`, message, constructs: [csi] }];
}

/** What Talos and its add-ons need of the cloud, besides a size. */
export async function checkTalosNode(cloud: Cloud, machine: Element, { csi }: TalosNode): Promise<Finding[]> {
  const zone = await resolve(cloud.api, machine, 'zone');
  return [
    ...await checkHa(cloud, machine),
    ...zone ? await checkCpuModel(cloud, machine, zone) : [],
    ...zone && csi ? checkZoneLabel(csi, zone) : [],
  ];
}
