import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { InstanceSize, instanceSize } from '../../cloudstack/compute/machine-size';
import { STOCK } from '../../cloudstack/references';
import { invalid, requireIntegerOrToken } from '../../core/errors';
import { MINIMUM, MINIMUM_DISK_GIB } from '../../../analysis/talos/minimums';
import { NodeGroupOptions } from './node-group-options';
import { Role } from '../../../analysis/talos/patch-shape';

export interface NodeSize extends InstanceSize {
  readonly rootDiskGib: number;
}

export function nodeSize(scope: Construct, role: Role, options: NodeGroupOptions): NodeSize {
  const size = instanceSize(scope, 'size', options.size);
  const minimum = MINIMUM[role];
  const problem = `is below Talos's minimum for a ${role === 'worker' ? 'worker' : 'control plane'}`;
  // Of the fixed offerings, only the stock small one (512 MiB) is sure to be too small.
  if (size.offering === STOCK.smallInstance) {
    const cure = `use an offering with at least ${minimum.cpus} CPU and ${minimum.memoryMib} MiB`;
    throw invalid(scope, 'size', size.offering, problem, cure);
  }
  for (const key of ['cpus', 'memoryMib'] as const) {
    const figure = size.custom?.[key];
    if (figure !== undefined && !Token.isUnresolved(figure) && figure < minimum[key]) {
      throw invalid(scope, `size.${key}`, figure, problem, `use at least ${minimum[key]}`);
    }
  }
  const disk = options.rootDiskGib ?? 40;
  return { ...size, rootDiskGib: requireIntegerOrToken(scope, 'rootDiskGib', disk, MINIMUM_DISK_GIB, 8192) };
}
