import { TerraformLocal } from 'cdktf';
import { Construct } from 'constructs';
import { literal } from '../../core/literal';
import { addressOf, RawBlock } from '../../core/raw-block';
import { MachinePlan, TalosNode } from './node';

/** Makes every plan warn about each node that lacks a setting which only a new machine can get. */
export function warnOfOutdatedNodes(
  group: Construct, nodes: TalosNode[], { size, uefi }: Pick<MachinePlan, 'size' | 'uefi'>,
): void {
  if (nodes.length === 0) return;
  const wanted = new TerraformLocal(group, 'Wanted', {
    uefi,
    root_disk_size: size.rootDiskGib,
    ...(size.custom && { service_offering: literal(size.offering), details: size.details }),
  });
  const local = `local.${wanted.friendlyUniqueId}`;

  const assertion = (node: TalosNode): object => {
    const machine = addressOf(node.resource);
    const tests = [`${machine}.name == "${node.name}"`, `${machine}.uefi == ${local}.uefi`];
    tests.push(`${machine}.root_disk_size == tonumber(${local}.root_disk_size)`);
    if (size.custom) {
      tests.push(`lower(${machine}.service_offering) == lower(${local}.service_offering)`);
      tests.push(`${machine}.details == tomap({ for key, value in ${local}.details : key => tostring(value) })`);
    }
    return {
      condition: `\${${tests.join(' && ')}}`,
      error_message: `${literal(node.node.path)} keeps the name, size, disk or firmware that it was created with. `
        + `To change them, run: cdktf-sovereign replace-node ${node.name}`,
    };
  };
  const assert = nodes.map(assertion);
  new RawBlock(group, 'UpToDate', (block) => ({ check: { [block.friendlyUniqueId]: { assert } } }));
}
