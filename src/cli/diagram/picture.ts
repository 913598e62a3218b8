import { exposuresOf, networkOf } from '../../analysis/reach/exposure';
import { Element, identityOf, Model, outputOf, Value } from '../../analysis/model';
import { append } from '../../analysis/model/model';
import { describePorts, describeSources, printable } from '../traffic';
import { filterOf, outbound, rangesOf, trafficThrough } from './flows';

export interface Box {
  readonly name: string;
  readonly detail: string;
}

export interface Network extends Box {
  readonly id: string;
  readonly machines: Box[];
}

/** A VPC, or the networks that are in none. */
export interface Group extends Box {
  readonly networks: Network[];
}

/** Each end is the id of a network, or else the name of something outside. */
export interface Flow {
  readonly from: string;
  readonly to: string;
  readonly traffic: string[];
}

/** One row of what the internet can reach. */
export interface Entrance {
  readonly sources: string[];
  readonly world: boolean;
  readonly traffic: string;
  readonly route: string;
  readonly via: string;
  readonly targets: string[];
  /** The id of the network that it leads to. */
  readonly network: string;
}

export interface Picture {
  readonly groups: Group[];
  readonly flows: Flow[];
  readonly entrances: Entrance[];
}

const MACHINES = ['cloudstack_instance', 'cloudstack_kubernetes_cluster'];

function nameOf({ path, address }: Element): string {
  return printable(path?.replace(/^[^/]*\//, '').replace(/\/Resource$/, '') ?? address);
}

function details(...values: Value[]): string {
  return printable(values.filter((value) => typeof value === 'string').join(', '));
}

function machineBox(model: Model, machine: Element): Box {
  const disks = model.where('cloudstack_disk', 'virtual_machine_id', outputOf(machine, 'id')).length;
  const kind = machine.type === 'cloudstack_instance' ? undefined : 'CKS';
  const volumes = disks > 0 ? `${disks} data disk${disks > 1 ? 's' : ''}` : undefined;
  return { name: nameOf(machine), detail: details(kind, machine.get('service_offering'), volumes) };
}

/** The far ends of the VPNs of a tier's VPC. */
function remoteSites(model: Model, tier: Element): Element[] {
  return model.where('cloudstack_vpn_gateway', 'vpc_id', tier.get('vpc_id'))
    .flatMap((gateway) => model.where('cloudstack_vpn_connection', 'vpn_gateway_id', outputOf(gateway, 'id')))
    .flatMap((link) => model.find('cloudstack_vpn_customer_gateway', link.get('customer_gateway_id')) ?? []);
}

function flowsOf(model: Model, network: Element): Flow[] {
  const id = network.address;
  const [ingress, egress] = [filterOf(model, network, 'ingress'), filterOf(model, network, 'egress')];
  const siblings = model.where('cloudstack_network', 'vpc_id', network.get('vpc_id'))
    .filter((each) => each !== network);
  return [
    ...siblings.map((other) => ({
      from: other.address,
      to: id,
      traffic: trafficThrough(
        [filterOf(model, other, 'egress'), rangesOf(network.get('cidr'))], [ingress, rangesOf(other.get('cidr'))],
      ),
    })),
    ...remoteSites(model, network).flatMap((site) => {
      const [name, ranges] = [`VPN ${details(site.get('cidr')) || nameOf(site)}`, rangesOf(site.get('cidr'))];
      return [
        { from: name, to: id, traffic: trafficThrough([ingress, ranges]) },
        { from: id, to: name, traffic: trafficThrough([egress, ranges]) },
      ];
    }),
    { from: id, to: 'Internet', traffic: outbound(model, network) },
  ].filter(({ traffic }) => traffic.length > 0);
}

export function pictureOf(model: Model): Picture {
  const networks = new Map<string, Network>();
  const groups = new Map<string, Network[]>();
  const add = (group: string, id: string, box: Box): void => {
    const network = { id, ...box, machines: [] };
    networks.set(id, network);
    append(groups, group, network);
  };
  const own = model.ofType('cloudstack_network');
  for (const each of own) {
    add(identityOf(each.get('vpc_id')), each.address, { name: nameOf(each), detail: details(each.get('cidr')) });
  }
  const homeOf = (element: Element): Network => {
    const given = element.get('network_id');
    const id = networkOf(model, element)?.address ?? `network ${identityOf(given)}`;
    if (!networks.has(id)) add('', id, { name: 'A network made elsewhere', detail: details(given) });
    return networks.get(id) as Network;
  };
  for (const machine of model.ofType(...MACHINES)) homeOf(machine).machines.push(machineBox(model, machine));
  const entrances = exposuresOf(model).map((each) => ({
    sources: describeSources(each),
    world: each.world !== 'no',
    traffic: describePorts(each),
    route: each.route,
    via: nameOf(each.via),
    targets: each.route === 'statistics' ? ['the router'] : each.targets.map(nameOf),
    network: homeOf(each.targets[0] ?? each.balancers?.[0] ?? each.via).id,
  }));
  const vpcs = new Map(model.ofType('cloudstack_vpc').map((vpc) => [identityOf(outputOf(vpc, 'id')), vpc]));
  return {
    groups: [...groups].map(([id, members]) => {
      const vpc = vpcs.get(id);
      const name = vpc ? `VPC ${nameOf(vpc)}` : id === '' ? 'Other networks' : 'A VPC made elsewhere';
      return { name, detail: details(vpc?.get('cidr'), vpc?.get('zone')), networks: members };
    }),
    flows: own.flatMap((network) => flowsOf(model, network)),
    entrances,
  };
}
