import { Fn, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { HelmProvider } from '../../providers/helm/provider';
import { DataHttp } from '../../providers/http/data-http';
import { DataTalosClientConfiguration } from '../../providers/talos/data-talos-client-configuration';
import { literal } from '../core/literal';
import { ClusterSettings } from './cluster-settings';
import { kubernetesUrl } from './machine-configs';
import { clientConfigurationOf, Membership } from './membership';
import { kubernetesAccess, readinessGate } from './readiness';

/** The ways into a running cluster. */
export class ClusterAccess {
  public readonly endpoint: string;
  public readonly kubeconfig: string;
  public readonly talosconfig: string;
  public readonly gate: DataHttp;
  public readonly helmProvider: HelmProvider;

  /** @param triggers values whose change means that the Kubernetes API may be away for a while */
  constructor(
    cluster: Construct, settings: ClusterSettings, public readonly membership: Membership, triggers: string[],
  ) {
    const apiAddress = membership.route.endpoint;
    const host = settings.apiDnsName ?? apiAddress;
    const raw = membership.kubeconfig.kubeconfigRaw;
    this.endpoint = kubernetesUrl(host);
    this.kubeconfig = host === apiAddress ? raw : Fn.replace(raw, kubernetesUrl(apiAddress), this.endpoint);
    this.talosconfig = new DataTalosClientConfiguration(cluster, 'Talosconfig', {
      clusterName: literal(settings.name),
      clientConfiguration: clientConfigurationOf(membership.secrets),
      endpoints: [host],
      nodes: [membership.founder.address],
    }).talosConfig;

    this.gate = readinessGate(cluster, membership, triggers, settings.readyTimeoutSeconds);
    // Straight from the kubeconfig, never through the gate: with unknown settings the provider forgets its releases.
    this.helmProvider = new HelmProvider(cluster, 'Helm', {
      alias: `helm_${TerraformStack.of(cluster).getLogicalId(cluster.node)}`,
      kubernetes: kubernetesAccess(membership),
    });
  }
}
