import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { HelmProvider } from '../../providers/helm/provider';
import { ClusterKubeconfig } from '../../providers/talos/cluster-kubeconfig';
import { MachineBootstrap } from '../../providers/talos/machine-bootstrap';
import { MachineSecrets } from '../../providers/talos/machine-secrets';
import { invalid, requirePlainText } from '../core/errors';
import { ClusterParts } from './cluster-parts';
import { HelmChart, HelmChartOptions } from './helm-chart';

/** What every Talos cluster offers once it runs, wherever its machines come from. */
export abstract class TalosClusterBase extends Construct {
  /** @internal */
  protected abstract readonly _parts: ClusterParts;

  /** URL of the Kubernetes API. */
  public get endpoint(): string {
    return this._parts.access.endpoint;
  }

  /** An administrator's kubeconfig. An output that holds it must be `sensitive`. */
  public get kubeconfig(): string {
    return this._parts.access.kubeconfig;
  }

  /** An administrator's configuration for `talosctl`. An output that holds it must be `sensitive`. */
  public get talosconfig(): string {
    return this._parts.access.talosconfig;
  }

  /** Put this in `dependsOn` to wait until every node is configured and the Kubernetes API is ready. */
  public get ready(): ITerraformDependable {
    return this._parts.access.gate;
  }

  /** The Helm provider for this cluster, for releases that you write yourself. */
  public get helmProvider(): HelmProvider {
    return this._parts.access.helmProvider;
  }

  /** The certificate authorities and tokens. */
  public get secretsResource(): MachineSecrets {
    return this._parts.access.membership.secrets;
  }

  /** The call that started etcd. */
  public get bootstrapResource(): MachineBootstrap {
    return this._parts.access.membership.bootstrap;
  }

  /** The source of `kubeconfig`. */
  public get kubeconfigResource(): ClusterKubeconfig {
    return this._parts.access.membership.kubeconfig;
  }

  /** Installs a Helm chart once the cluster is ready, and uninstalls it before any node goes. */
  public addHelmChart(id: string, options: HelmChartOptions): HelmChart {
    if (this.node.tryFindChild(`Chart-${requirePlainText(this, 'chart id', id)}`)) {
      throw invalid(this, 'chart id', id, 'is taken', 'give each chart an id of its own');
    }
    const chart = HelmChart._create(this, id, options, this.helmProvider, this.ready);
    this._parts.access.membership.holdBack(chart.resource);
    return chart;
  }
}
