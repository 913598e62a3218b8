import { Fn } from 'cdktf';
import { Construct } from 'constructs';
import { HelmProvider } from '../../../providers/helm/provider';
import { DataHttp } from '../../../providers/http/data-http';
import { DataTalosClientConfiguration } from '../../../providers/talos/data-talos-client-configuration';
import { birthLogicalId } from '../../core/birth-path';
import { editionOf } from '../../core/edition';
import { literal } from '../../core/literal';
import { addNote } from '../../core/notes';
import { addressOf } from '../../core/raw-block';
import { rollApiServers } from './api-roll';
import { ClusterDescription } from '../../../analysis/talos/description';
import { installInTurn } from './etcd-admission';
import { holdKubernetes, KubernetesHold } from './kubernetes-hold';
import { kubernetesUrl, MachineConfigs } from '../config/machine-configs';
import { clientConfigurationOf, Membership } from './membership';
import { sweepNodes } from './node-sweep';
import { NodeWait } from './node-wait';
import { KubernetesAccess, kubernetesAccess, readinessGate } from './readiness';

function describe(
  configs: MachineConfigs, membership: Membership, hold: KubernetesHold, rollMarkers: Map<string, string>,
): ClusterDescription {
  const { settings } = configs;
  return {
    name: settings.name,
    talosVersion: settings.talosVersion,
    kubernetesVersion: settings.kubernetesVersion,
    installerImage: literal(configs.installerImage),
    secrets: addressOf(membership.secrets),
    kubeconfig: addressOf(membership.kubeconfig),
    kubernetesRunning: addressOf(hold.running),
    kubernetesTarget: addressOf(hold.target),
    nodes: membership.members.map(({ name, role, apply, machine, imageRecord }) => ({
      name,
      role,
      apply: addressOf(apply),
      machine: addressOf(machine),
      imageRecord: imageRecord && addressOf(imageRecord),
      rollMarker: rollMarkers.get(name),
    })),
  };
}

/** The ways into a running cluster. */
export class ClusterAccess {
  public readonly endpoint: string;
  public readonly kubeconfig: string;
  public readonly talosconfig: string;
  public readonly kubernetes: KubernetesAccess;
  public readonly gate: DataHttp;
  public readonly nodeWait: NodeWait;
  public readonly helmProvider: HelmProvider;

  /** @param triggers values whose change means that the Kubernetes API may be away for a while */
  constructor(
    cluster: Construct, configs: MachineConfigs, public readonly membership: Membership, triggers: string[],
  ) {
    const { settings } = configs;
    const apiAddress = membership.route.endpoint;
    const host = settings.apiDnsName ?? apiAddress;
    const raw = membership.kubeconfig.kubeconfigRaw;
    this.endpoint = kubernetesUrl(host);
    this.kubeconfig = host === apiAddress ? raw : Fn.replace(raw, kubernetesUrl(apiAddress), this.endpoint);
    this.talosconfig = new DataTalosClientConfiguration(cluster, 'Talosconfig', {
      clusterName: literal(settings.name),
      clientConfiguration: clientConfigurationOf(membership.secrets),
      endpoints: membership.route.direct ?? [host],
      nodes: [membership.firstControlPlane.address],
    }).talosConfig;

    const hold = holdKubernetes(cluster, settings.kubernetesVersion);
    membership.waitFor(hold.guard);
    installInTurn(membership);
    const markers = rollApiServers(membership, settings.readyTimeoutSeconds);
    addNote(cluster, 'clusters', () => [cluster.node.path, describe(configs, membership, hold, markers)]);

    this.kubernetes = kubernetesAccess(membership);
    this.gate = readinessGate(cluster, membership, triggers, settings.readyTimeoutSeconds);
    this.nodeWait = new NodeWait(cluster, membership, this.gate, settings.readyTimeoutSeconds);
    // Straight from the kubeconfig, never through the gate: with unknown settings the provider forgets its releases.
    this.helmProvider = new HelmProvider(cluster, 'Helm', {
      alias: `helm_${birthLogicalId(cluster)}`,
      kubernetes: this.kubernetes,
    });
    // Not in edition 1, where a cluster without charts can leave its stack in any one apply.
    if (editionOf(cluster) >= 2) sweepNodes(cluster, settings.name, membership, this.gate);
  }
}
