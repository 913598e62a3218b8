// Some resources take others with them when they go, and no plan shows it, since the provider never replaces the others
// for it. Such a carrier is protected for as long as anything on it is.
import { Json, objectAt } from '../model/value';
import { Block, blocksOf, isProtected, parentOf } from './stack-blocks';

/** For each type, the types that can carry it, and the argument by which they may be named in place of a reference. */
const CARRIERS: Record<string, Record<string, string | undefined>> = {
  clevercloud_cellar_bucket: { clevercloud_cellar: undefined },
  maas_instance: { maas_machine: 'hostname', maas_vm_host_machine: 'hostname' },
  maas_subnet: { maas_fabric: undefined, maas_vlan: undefined },
  maas_vlan: { maas_fabric: undefined },
  maas_vm_host: { maas_machine: undefined },
  maas_vm_host_machine: { maas_vm_host: 'name' },
};

/** The values of a construct's blocks as text, with those of the locals that they read. */
function valuesOf(stack: Json, blocks: Block[]): string {
  const texts = blocks.map(({ body }) => JSON.stringify({ ...body, '//': undefined, 'depends_on': undefined }));
  const [locals, seen] = [objectAt(stack, 'locals'), new Set<string>()];
  // An array's iterator reaches what is added on the way.
  for (const text of texts) {
    for (const [, name] of text.matchAll(/\blocal\.([\w-]+)/g)) {
      if (!seen.has(name)) texts.push(JSON.stringify(locals[name] ?? null));
      seen.add(name);
    }
  }
  return texts.join('\n');
}

/** Sets `prevent_destroy` in the stack on every carrier of a protected resource. */
export function protectCarriers(stack: Json): void {
  const blocks = blocksOf(stack);
  const records = blocks.filter(({ type }) => type === 'terraform_data');
  const carried = blocks.filter((block) => block.type in CARRIERS && isProtected(block));
  for (const block of carried) {
    const names = CARRIERS[block.type];
    const open = blocks.filter((each) => each.type in names && !isProtected(each));
    if (open.length === 0) continue;
    // A machine of a fleet may run on any of the hosts that its record lists.
    const values = valuesOf(stack, [block, ...records.filter(({ path }) => parentOf(path) === parentOf(block.path))]);
    for (const carrier of open) {
      const name = carrier.body[names[carrier.type] ?? ''];
      if (!values.includes(`${carrier.address}.`) && !(name && values.includes(JSON.stringify(name)))) continue;
      carrier.body.lifecycle = { ...objectAt(carrier.body.lifecycle), prevent_destroy: true };
      if (carrier.type in CARRIERS) carried.push(carrier);
    }
  }
}
