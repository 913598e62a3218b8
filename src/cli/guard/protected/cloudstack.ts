import { anyOf, holding, Kinds } from './kind';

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
    wipedBy: ({ before, after }) => (after.shrink_ok && Number(after.size) < Number(before.size) ? ['size'] : []),
  },
  cloudstack_volume: holding('a data disk'),
  cloudstack_kubernetes_cluster: holding('a Kubernetes cluster and its etcd'),
  cloudstack_project: holding('a project and all that is in it'),
  cloudstack_ssh_keypair: { holds: ({ private_key: key }) => (key ? 'a private key' : undefined) },
};
