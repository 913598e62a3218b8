import { addressOf } from '../../core/raw-block';
import { Membership } from './membership';

/**
 * A patch for the configuration that a control plane boots from. With no address to listen on, Talos does not start
 * etcd until Terraform sends the real configuration. So a node that was reset, and that CloudStack then restarts, stays
 * out of etcd. Otherwise it would join again just before its machine is destroyed, and count against the majority.
 */
export const STAY_OUT_OF_ETCD = JSON.stringify({ cluster: { etcd: { listenSubnets: ['!0.0.0.0/0', '!::/0'] } } });

/** etcd admits one member at a time. So from the third, a metal control plane is installed once the last one runs. */
export function installInTurn({ members, route }: Membership): void {
  if (!route.direct) return;
  const controlPlanes = members.filter(({ role }) => role === 'controlplane');
  for (const [index, { machine }] of controlPlanes.slice(2).entries()) {
    machine.dependsOn = [...machine.dependsOn ?? [], addressOf(controlPlanes[index + 1].apply)];
  }
}
