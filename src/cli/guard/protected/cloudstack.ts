import { Change } from '../changes';
import { anyOf, holding, Kinds, lowered, shrinking } from './kind';

const ADDRESS = 'a public address, which CloudStack may never hand out again';

/** The edits of a disk that give it a size that the plan does not show. An offering's size is not in a plan. */
function blindResizes({ attributes, unknown }: Change): string[] {
  if (unknown.includes('size')) return ['size'];
  return attributes.includes('disk_offering') && !attributes.includes('size') ? ['disk_offering'] : [];
}

/** CloudStack cuts a disk short only if `shrink_ok` is set. Otherwise the apply fails half way. */
const mayCut = ({ after, unknown }: Change): boolean => after.shrink_ok === true || unknown.includes('shrink_ok');

export const cloudstack: Kinds = {
  cloudstack_instance: {
    ...holding('a machine and its root disk'),
    stoppedBy: anyOf(
      'name', 'service_offering', 'affinity_group_ids', 'affinity_group_names', 'keypair', 'keypairs', 'user_data',
      'userdata_id', 'userdata_details',
    ),
  },
  cloudstack_disk: {
    ...holding('a data disk'),
    wipedBy: (change) => [...lowered('size')(change), ...mayCut(change) ? blindResizes(change) : []],
    doubt: (change) => (blindResizes(change).length > 0
      ? 'gets a size that the plan does not show. If that is smaller, CloudStack refuses it and the apply fails'
      : undefined),
  },
  cloudstack_volume: holding('a data disk'),
  cloudstack_kubernetes_cluster: { ...holding('a Kubernetes cluster and its etcd'), ...shrinking('size') },
  cloudstack_autoscale_vm_group: { ...holding('machines and their disks'), ...shrinking('max_members') },
  // A plan cannot say whether an address was protected, since `prevent_destroy` leaves the code with its resource.
  cloudstack_ipaddress: holding(ADDRESS),
  // A router's own address goes with its VPC or network.
  cloudstack_vpc: holding(ADDRESS),
  cloudstack_network: { holds: ({ source_nat_ip_id: id }) => (id ? ADDRESS : undefined) },
  cloudstack_account: holding('an account and all that it owns'),
  cloudstack_domain: holding('a domain and its accounts'),
  cloudstack_storage_pool: holding('the disks that are stored in it'),
  cloudstack_secondary_storage: holding('templates and snapshots'),
  cloudstack_project: holding('a project and all that is in it'),
  cloudstack_ssh_keypair: { holds: ({ private_key: key }) => (key ? 'a private key' : undefined) },
};
