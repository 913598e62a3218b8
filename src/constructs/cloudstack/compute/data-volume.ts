import { Construct } from 'constructs';
import { Disk } from '../../../providers/cloudstack/disk';
import { requireIntegerOrToken } from '../../core/errors';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { adopt, requireAdoptableOffering } from '../adoption';
import { inZone } from '../placement';
import { cloudName, nameOrId, spellingConditions } from '../references';
import { IMachine } from './machine';

/** The settings of a data volume. */
export interface DataVolumeOptions {
  /** The name or UUID of the disk offering. */
  readonly diskOffering: string;

  /**
   * The size of the volume in GiB, for a custom offering only. It can grow in place. CloudStack refuses to shrink it,
   * at apply.
   * @default - the offering's size
   */
  readonly sizeGib?: number;

  /**
   * Whether a plan that would destroy or replace the volume fails. Synth also stops if a protected volume leaves the
   * code, or if its id or its machine's changes.
   * @default true
   */
  readonly deletionProtection?: boolean;

  /**
   * The name of the volume in CloudStack. It counts only when the volume is made, since the provider renames by
   * replacing.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The UUID of an existing volume to manage from now on. It must be attached to this machine, or to none.
   * @default - a new one is made
   */
  readonly importId?: string;
}

export function dataVolume(parent: Construct, id: string, machine: IMachine, options: DataVolumeOptions): Disk {
  const scope = new Construct(parent, id);
  const { sizeGib, importId, deletionProtection = true } = checkProps(scope, options, 'deletionProtection');
  const offering = nameOrId(scope, 'diskOffering', options.diskOffering);
  requireAdoptableOffering(scope, 'diskOffering', offering, importId);
  const disk = new Disk(scope, 'Resource', {
    ...inZone(machine.network),
    name: literal(cloudName(scope, options.name)),
    diskOffering: literal(offering),
    size: sizeGib === undefined ? undefined : requireIntegerOrToken(scope, 'sizeGib', sizeGib, 1, 2 ** 20),
    attach: true,
    virtualMachineId: machine.machineId,
    lifecycle: {
      preventDestroy: deletionProtection,
      // An import stores the zone's name, and a UUID in the code would then replace the volume.
      ignoreChanges: importId === undefined ? ['name'] : ['name', 'zone'],
      postcondition: spellingConditions(scope, { disk_offering: ['diskOffering', offering] }),
    },
  });
  adopt(scope, disk, machine.network, importId);
  return disk;
}
