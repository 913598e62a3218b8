import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { HelmProvider } from '../../../providers/helm/provider';
import { ClusterKubeconfig } from '../../../providers/talos/cluster-kubeconfig';
import { MachineBootstrap } from '../../../providers/talos/machine-bootstrap';
import { MachineSecrets } from '../../../providers/talos/machine-secrets';
import { invalid } from '../../core/errors';
import { checkOptions } from '../../core/props';
import { AddOnRegistry, AddOnScope, IClusterAddOn } from '../addons/add-on';
import { ArgoCdApplicationOptions, installArgoCd, installArgoCdApplication } from '../addons/argo-cd';
import { CephCsiOptions, installCephCsi } from '../addons/ceph-csi';
import { AddOnOptions } from '../addons/chart';
import { installCilium } from '../addons/cilium';
import { CloudStackControllerOptions, installCloudStackController } from '../addons/cloudstack-controller';
import { CloudStackCsiOptions, installCloudStackCsi } from '../addons/cloudstack-csi';
import { EtcdBackupOptions, installEtcdBackup } from '../addons/etcd-backup';
import { HelmChart, HelmChartOptions } from '../addons/helm-chart';
import { installManifest, ManifestOptions } from '../addons/manifest';
import { installMonitoring, MonitoringOptions } from '../addons/monitoring';
import { AddOnStage } from '../addons/order';
import { Releases, ReleaseTarget } from '../addons/releases';
import { ITalosCluster, TalosClusterAttributes } from './cluster-interface';
import { ClusterParts } from './cluster-parts';
import { ExistingCluster } from './existing-cluster';

function releaseTargetOf({ access, settings }: ClusterParts): ReleaseTarget {
  return {
    provider: access.helmProvider,
    deletionProtection: settings.deletionProtection,
    ready: access.gate,
    orderWithNodes: (release, stage): void => {
      if (stage === AddOnStage.NETWORK) access.nodeWait.follow(release);
      access.membership.holdBack(release);
    },
  };
}

/**
 * What every Talos cluster offers once it runs, wherever its machines come from.
 *
 * This class is sealed: use it as a type, but extend only `TalosCluster` or `TalosMetalCluster`.
 *
 * @example
 * function addSystemLayer(cluster: TalosClusterBase): void {
 *   cluster.addCilium();
 *   cluster.addMonitoring();
 * }
 */
export abstract class TalosClusterBase extends Construct implements ITalosCluster {
  /** Refers to the cluster of another stack, so that this stack can add charts and manifests to it. */
  public static fromAttributes(scope: Construct, id: string, attributes: TalosClusterAttributes): ITalosCluster {
    return new ExistingCluster(scope, id, attributes);
  }

  /**
   * Only the library's own subclasses, which make machines, set this.
   * @internal
   */
  protected static readonly _makesMachines: boolean = false;

  /** @internal */
  protected abstract readonly _parts: ClusterParts;

  private readonly registry: AddOnRegistry = {
    releases: new Releases(this, () => releaseTargetOf(this._parts)), ids: new Set(), egressRules: new Set(),
  };

  constructor(scope: Construct, id: string) {
    super(scope, id);
    if (!new.target._makesMachines) {
      const cure = 'extend TalosCluster or TalosMetalCluster, or use TalosCluster.fromAttributes()';
      throw invalid(this, 'class', new.target.name, 'extends TalosClusterBase, which is sealed', cure);
    }
  }

  /** The URL at which Terraform reaches the Kubernetes API. Unlike `endpoint`, it never uses `apiDnsName`. */
  public get host(): string {
    return this._parts.access.kubernetes.host;
  }

  /** The certificate of the authority that signed the API server's, as PEM. */
  public get clusterCaCertificate(): string {
    return this._parts.access.kubernetes.clusterCaCertificate;
  }

  /** An administrator's client certificate, as PEM. An apply renews it in the last 30 days of its year. */
  public get clientCertificate(): string {
    return this._parts.access.kubernetes.clientCertificate;
  }

  /** The key of the client certificate, as PEM. An output that holds it must be `sensitive`. */
  public get clientKey(): string {
    return this._parts.access.kubernetes.clientKey;
  }

  /** The URL of the Kubernetes API for people and tools, with `apiDnsName` if that is set. */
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

  /** The resource that holds the cluster's certificate authorities and tokens. */
  public get secretsResource(): MachineSecrets {
    return this._parts.access.membership.secrets;
  }

  /** The resource that started etcd on the first control plane. */
  public get bootstrapResource(): MachineBootstrap {
    return this._parts.access.membership.bootstrap;
  }

  /** The resource that `kubeconfig` and the client certificate come from. */
  public get kubeconfigResource(): ClusterKubeconfig {
    return this._parts.access.membership.kubeconfig;
  }

  /** Installs a Helm chart once the cluster and its add-ons are ready, and uninstalls it before any of them goes. */
  public addHelmChart(id: string, options: HelmChartOptions): HelmChart {
    return this.registry.releases.addChart(this, id, options, { stage: AddOnStage.WORKLOAD });
  }

  /** Creates, updates and deletes Kubernetes objects with the code, as a Helm release of their own. */
  public addManifest(id: string, options: ManifestOptions): HelmChart {
    return installManifest(this.registry.releases, this, id, options, { stage: AddOnStage.WORKLOAD });
  }

  /** Installs an add-on of your own. Its id is part of its Terraform addresses, so declare a change with `Renames`. */
  public addAddOn(id: string, addOn: IClusterAddOn): AddOnScope {
    if (typeof addOn?.install !== 'function') {
      throw invalid(this, 'addOn', typeof addOn, 'is not an IClusterAddOn', 'pass an object with an install method');
    }
    const scope = AddOnScope._create(id, this._parts, this.registry);
    addOn.install(scope);
    return scope;
  }

  /** Installs Cilium in place of Flannel and kube-proxy. A running cluster can neither gain nor lose it. */
  public addCilium(options: AddOnOptions = {}): HelmChart {
    return this.addBuiltIn('Cilium', installCilium, options);
  }

  /**
   * Installs the CloudStack cloud controller, which labels nodes with their zone and removes those whose machine is
   * gone. A running cluster can neither gain nor lose it.
   */
  public addCloudStackController(options: CloudStackControllerOptions): HelmChart {
    return this.addBuiltIn('CloudStackController', installCloudStackController, options);
  }

  /** Installs the CloudStack CSI driver, and a storage class of CloudStack volumes. */
  public addCloudStackCsi(options: CloudStackCsiOptions): HelmChart {
    return this.addBuiltIn('CloudStackCsi', installCloudStackCsi, options);
  }

  /** Installs the Ceph RBD CSI driver, and a storage class on a pool of your Ceph cluster. */
  public addCephCsi(options: CephCsiOptions): HelmChart {
    return this.addBuiltIn('CephCsi', installCephCsi, options);
  }

  /** Installs Prometheus, Alertmanager and Grafana from kube-prometheus-stack, which scrape the control plane too. */
  public addMonitoring(options: MonitoringOptions = {}): HelmChart {
    return this.addBuiltIn('Monitoring', installMonitoring, options);
  }

  /** Installs Argo CD, which is reachable only from inside the cluster. */
  public addArgoCd(options: AddOnOptions = {}): HelmChart {
    return this.addBuiltIn('ArgoCd', installArgoCd, options);
  }

  /** Adds an application, named `id`, for the Argo CD of `addArgoCd` to deploy into this cluster. */
  public addArgoCdApplication(id: string, options: ArgoCdApplicationOptions): HelmChart {
    return installArgoCdApplication(this.registry, id, options);
  }

  /** Sends encrypted etcd snapshots to an S3 bucket on a schedule. */
  public addEtcdBackup(options: EtcdBackupOptions): HelmChart {
    return this.addBuiltIn('EtcdBackup', installEtcdBackup, options);
  }

  /** Returns the add-on's main chart, which is its last. */
  private addBuiltIn<Options>(
    id: string, install: (scope: AddOnScope, options: Options) => void, options: Options,
  ): HelmChart {
    const addOn: IClusterAddOn = { install: (scope) => install(scope, checkOptions(scope, 'options', options)) };
    return this.addAddOn(id, addOn).releases.at(-1)!;
  }
}
