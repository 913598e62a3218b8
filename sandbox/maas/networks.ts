import { inSubnet, toNumber } from './addresses';
import { found, refuse, type Region, remove, type Routes, type Row } from './state';
import { fields, tableRoutes } from './table';

const byId = (rows: Row[], id: unknown, what: string): Row => found(rows.find((row) => row.id === Number(id)), what);

function dynamicRanges(region: Region, vlanId: unknown): Row[] {
  return region.ranges
    .filter(({ type, subnet }) => type === 'dynamic' && byId(region.subnets, subnet, 'Subnet').vlan === vlanId);
}

function addVlan(region: Region, fabric: Row, vid: number): Row {
  const vlan = { id: region.nextId(), fabric_id: fabric.id, vid, name: 'untagged', mtu: 1500, dhcp_on: false };
  region.vlans.push(vlan);
  return vlan;
}

function vlanRoutes(region: Region): Routes {
  const within = (fabric: string): Row[] =>
    region.vlans.filter((vlan) => vlan.fabric_id === byId(region.fabrics, fabric, 'Fabric').id);
  const vlanOf = (fabric: string, vid: string): Row =>
    found(within(fabric).find((each) => each.vid === Number(vid)), 'VLAN');
  const update = (vlan: Row, form: URLSearchParams): Row => {
    const next: Row = { ...vlan, ...fields(form, 'name', 'primary_rack', 'secondary_rack') };
    if (form.has('mtu')) next.mtu = Number(form.get('mtu'));
    if (form.has('dhcp_on')) next.dhcp_on = form.get('dhcp_on') === 'true';
    for (const rack of [next.primary_rack, next.secondary_rack]) {
      if (rack && !region.racks.some((each) => each.system_id === rack)) {
        refuse(400, `No such rack controller: ${rack}`);
      }
    }
    if (next.dhcp_on && !next.primary_rack) {
      refuse(400, 'dhcp can only be turned on when a primary rack controller is set.');
    }
    if (next.dhcp_on && dynamicRanges(region, vlan.id).length === 0) {
      refuse(400, 'dhcp can only be turned on when a dynamic IP range is defined.');
    }
    return Object.assign(vlan, next);
  };
  return {
    'GET fabrics/*/vlans': (_, fabric) => within(fabric),
    'GET fabrics/*/vlans/*': (_, fabric, vid) => vlanOf(fabric, vid),
    'PUT fabrics/*/vlans/*': (form, fabric, vid) => update(vlanOf(fabric, vid), form),
    'POST fabrics/*/vlans': (form, fabric) => {
      const vid = Number(form.get('vid') ?? refuse(400, 'vid is required.'));
      if (within(fabric).some((each) => each.vid === vid)) {
        refuse(400, 'A VLAN with this VID already exists in the fabric.');
      }
      return update(addVlan(region, byId(region.fabrics, fabric, 'Fabric'), vid), form);
    },
    'DELETE fabrics/*/vlans/*': (_, fabric, vid) => {
      if (vid === '0') refuse(400, 'The default VLAN of a fabric cannot be deleted.');
      const vlan = vlanOf(fabric, vid);
      for (const subnet of region.subnets) if (subnet.vlan === vlan.id) subnet.vlan = vlanOf(fabric, '0').id;
      remove(region.vlans, vlan);
    },
  };
}

function readRange(region: Region, form: URLSearchParams, row: Row): object {
  const subnet = byId(region.subnets, form.get('subnet'), 'Subnet');
  const range = fields(form, 'type', 'start_ip', 'end_ip', 'comment');
  const [start, end] = [toNumber(range.start_ip), toNumber(range.end_ip)];
  if (!inSubnet(subnet, range.start_ip) || !inSubnet(subnet, range.end_ip)) {
    refuse(400, 'Range is not within the subnet.');
  }
  if (end < start) refuse(400, 'End IP address must not be less than Start IP address.');
  const taken = region.ranges.filter((each) => each !== row).map((each) => [each.start_ip, each.end_ip]);
  if (range.type === 'dynamic' && subnet.gateway_ip) taken.push([subnet.gateway_ip, subnet.gateway_ip]);
  if (taken.some(([first, last]) => toNumber(first) <= end && start <= toNumber(last))) {
    refuse(400, 'Requested range conflicts with an existing IP address or range.');
  }
  return { ...range, subnet: subnet.id };
}

export function networkRoutes(region: Region): Routes {
  const subnetView = (row: Row): object => ({ ...row, vlan: byId(region.vlans, row.vlan, 'VLAN') });
  return {
    'GET rackcontrollers': (form) =>
      region.racks.filter(({ hostname }) => (form.get('hostname') ?? hostname) === hostname),
    ...vlanRoutes(region),
    ...tableRoutes(region, {
      rows: region.fabrics,
      path: 'fabrics',
      read: (form) => fields(form, 'name'),
      created: (fabric) => addVlan(region, fabric, 0),
      deleting: (fabric) => {
        const vlans = region.vlans.filter((vlan) => vlan.fabric_id === fabric.id);
        if (region.subnets.some((subnet) => vlans.some(({ id }) => id === subnet.vlan))) {
          refuse(400, 'Cannot delete the fabric: subnets are still attached.');
        }
        for (const vlan of vlans) remove(region.vlans, vlan);
      },
    }),
    ...tableRoutes(region, {
      rows: region.subnets,
      path: 'subnets',
      view: subnetView,
      read: (form, row) => {
        const next: Row = { ...row, ...fields(form, 'cidr', 'name', 'gateway_ip') };
        if (region.subnets.some((each) => each !== row && each.cidr === next.cidr)) {
          refuse(400, 'Subnet already exists.');
        }
        if (next.gateway_ip && !inSubnet(next, next.gateway_ip)) refuse(400, 'Gateway IP must be within CIDR range.');
        if (form.has('dns_servers')) next.dns_servers = form.getAll('dns_servers');
        return { ...next, vlan: byId(region.vlans, form.get('vlan') ?? row.vlan, 'VLAN').id };
      },
      deleting: (subnet) => {
        const ranges = region.ranges.filter((range) => range.subnet === subnet.id);
        if (byId(region.vlans, subnet.vlan, 'VLAN').dhcp_on && ranges.some(({ type }) => type === 'dynamic')) {
          refuse(400, 'Cannot delete a subnet that is actively servicing a dynamic IP range.');
        }
        for (const range of ranges) remove(region.ranges, range);
      },
    }),
    ...tableRoutes(region, {
      rows: region.ranges,
      path: 'ipranges',
      view: (row) => ({ ...row, subnet: subnetView(byId(region.subnets, row.subnet, 'Subnet')) }),
      read: (form, row) => readRange(region, form, row),
    }),
  };
}
