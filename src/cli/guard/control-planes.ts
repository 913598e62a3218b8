import { Element, identityOf, isBlock, itemsOf, Model } from '../../analysis/model';
import { Json, objectAt, objectsIn } from '../../analysis/model/value';

export interface ControlPlane {
  /** One key is equal for the resources of a node, and the other for the nodes of a cluster. Neither is printed. */
  readonly node: string;
  readonly cluster: string;
}

const IS_CONTROL_PLANE = /^\s+type: *["']?(controlplane|init)\b/m;

/** What an attribute of a resource in the root module mentions. */
function mentions(plan: Json, { address }: Element, attribute: string): unknown[] {
  const block = objectsIn(objectAt(plan, 'configuration', 'root_module').resources)
    .find((each) => each.address === address.replace(/\[.*/, ''));
  return [objectAt(block, 'expressions', attribute).references].flat();
}

function machinesOf(plan: Json, before: Model, apply: Element): Element[] {
  const all = before.where('cloudstack_instance', 'ip_address', apply.get('node'));
  // Two VPCs may use the same addresses.
  const named = all.filter(({ address }) => mentions(plan, apply, 'node').includes(address.replace(/\[.*/, '')));
  return named.length > 0 ? named : all;
}

/** The resources of running control planes, by address. They come from the state, which still has removed ones. */
export function controlPlanesOf(plan: Json, before: Model): Map<string, ControlPlane> {
  const found = new Map<string, ControlPlane>();
  // This finds a machine that is configured by its user data alone.
  for (const config of before.ofType('data.talos_machine_configuration')) {
    if (config.get('machine_type') !== 'controlplane') continue;
    for (const machine of before.ofType('cloudstack_instance')) {
      if (!mentions(plan, machine, 'user_data').includes(config.address.replace(/\[.*/, ''))) continue;
      found.set(machine.address, { node: machine.address, cluster: identityOf(config.get('cluster_name')) });
    }
  }
  for (const apply of before.ofType('talos_machine_configuration_apply')) {
    const texts = ['machine_configuration', 'machine_configuration_input'].map((name) => identityOf(apply.get(name)));
    if (!texts.some((text) => IS_CONTROL_PLANE.test(text))) continue;
    const [client] = itemsOf(apply.get('client_configuration')).filter(isBlock);
    const controlPlane = { node: apply.address, cluster: identityOf(client?.ca_certificate) };
    for (const { address } of [apply, ...machinesOf(plan, before, apply)]) found.set(address, controlPlane);
  }
  return found;
}
