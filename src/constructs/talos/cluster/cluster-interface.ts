import { IConstruct } from 'constructs';
import { HelmProvider } from '../../../providers/helm/provider';
import { HelmChart, HelmChartOptions } from '../addons/helm-chart';
import { ManifestOptions } from '../addons/manifest';

/**
 * A cluster that charts and manifests can be added to: one of this stack, or another stack's.
 *
 * Accept it in your own constructs, but do not implement it, since later releases may add members.
 */
export interface ITalosCluster extends IConstruct {
  /** The URL at which Terraform reaches the Kubernetes API. Unlike `endpoint`, it never uses `apiDnsName`. */
  readonly host: string;

  /** The certificate of the authority that signed the API server's, as PEM. */
  readonly clusterCaCertificate: string;

  /** The client certificate that Terraform presents, as PEM. */
  readonly clientCertificate: string;

  /** The key of the client certificate, as PEM. An output that holds it must be `sensitive`. */
  readonly clientKey: string;

  /** The Helm provider for this cluster, for releases that you write yourself. */
  readonly helmProvider: HelmProvider;

  /** Installs a Helm chart. */
  addHelmChart(id: string, options: HelmChartOptions): HelmChart;

  /** Creates, updates and deletes Kubernetes objects with the code, as a Helm release of their own. */
  addManifest(id: string, options: ManifestOptions): HelmChart;
}

/** How to reach the cluster of another stack. Each value is what the cluster's property of the same name gives. */
export interface TalosClusterAttributes {
  /** The URL of the Kubernetes API. */
  readonly host: string;

  /** The certificate of the authority that signed the API server's, as PEM. */
  readonly clusterCaCertificate: string;

  /** A client certificate, as PEM. Manifests need it to manage Secrets in kube-system, where Helm records them. */
  readonly clientCertificate: string;

  /** The key of that certificate, as PEM, from another stack or from a sensitive variable. A literal is refused. */
  readonly clientKey: string;
}
