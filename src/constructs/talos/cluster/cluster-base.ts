import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { HelmProvider } from '../../../providers/helm/provider';
import { ClusterKubeconfig } from '../../../providers/talos/cluster-kubeconfig';
import { MachineBootstrap } from '../../../providers/talos/machine-bootstrap';
import { MachineSecrets } from '../../../providers/talos/machine-secrets';
import { ArgoCdApplicationOptions, installArgoCd, installArgoCdApplication } from '../addons/argo-cd';
import { CephCsiOptions, installCephCsi } from '../addons/ceph-csi';
import { AddOnOptions } from '../addons/chart';
import { installCilium } from '../addons/cilium';
import { CloudStackControllerOptions, installCloudStackController } from '../addons/cloudstack-controller';
import { CloudStackCsiOptions, installCloudStackCsi } from '../addons/cloudstack-csi';
import { EtcdBackupOptions, installEtcdBackup } from '../addons/etcd-backup';
import { Layer } from '../addons/layer';
import { installManifest, ManifestOptions } from '../addons/manifest';
import { installMonitoring, MonitoringOptions } from '../addons/monitoring';
import { ClusterParts } from './cluster-parts';
import { HelmChart, HelmChartOptions } from '../addons/helm-chart';
import { holdRelease } from '../addons/release-hold';

/** What every Talos cluster offers once it runs, wherever its machines come from. */
export abstract class TalosClusterBase extends Construct {
  /** @internal */
  protected abstract readonly _parts: ClusterParts;

  private readonly layer: Layer = new Layer(this, () => this._parts);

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

  /** Installs a Helm chart once the cluster and its add-ons are ready, and uninstalls it before any of them goes. */
  public addHelmChart(id: string, options: HelmChartOptions): HelmChart {
    this.layer.requireFreeId('chart', 'Chart', id);
    const chart = this.layer.install(this, id, options, { stage: 'workload' });
    holdRelease(chart, chart.resource);
    return chart;
  }

  /** Creates, updates and deletes Kubernetes objects with the code, as a Helm release of their own. */
  public addManifest(id: string, options: ManifestOptions): HelmChart {
    return installManifest(this.layer, id, options);
  }

  /** Cilium, in place of Flannel and kube-proxy. Once the cluster runs, a plan refuses to add or remove it. */
  public addCilium(options: AddOnOptions = {}): HelmChart {
    return installCilium(this.layer, options);
  }

  /**
   * The CloudStack cloud controller, which labels nodes with their zone and removes those whose machine is gone.
   * Once the cluster runs, a plan refuses to add or remove it.
   */
  public addCloudStackController(options: CloudStackControllerOptions): HelmChart {
    return installCloudStackController(this.layer, options);
  }

  /** The CloudStack CSI driver, and a storage class of CloudStack volumes. */
  public addCloudStackCsi(options: CloudStackCsiOptions): HelmChart {
    return installCloudStackCsi(this.layer, options);
  }

  /** The Ceph RBD CSI driver, and a storage class on a pool of your Ceph cluster. */
  public addCephCsi(options: CephCsiOptions): HelmChart {
    return installCephCsi(this.layer, options);
  }

  /** Prometheus, Alertmanager and Grafana from kube-prometheus-stack, which scrape the control plane too. */
  public addMonitoring(options: MonitoringOptions = {}): HelmChart {
    return installMonitoring(this.layer, options);
  }

  /** Argo CD, reachable only from inside the cluster. */
  public addArgoCd(options: AddOnOptions = {}): HelmChart {
    return installArgoCd(this.layer, options);
  }

  /** An application, named `id`, for the Argo CD of `addArgoCd` to deploy into this cluster. */
  public addArgoCdApplication(id: string, options: ArgoCdApplicationOptions): HelmChart {
    return installArgoCdApplication(this.layer, id, options);
  }

  /** Encrypted etcd snapshots, sent to an S3 bucket on a schedule. */
  public addEtcdBackup(options: EtcdBackupOptions): HelmChart {
    return installEtcdBackup(this.layer, options);
  }
}
