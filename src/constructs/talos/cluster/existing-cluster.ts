import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { HelmProvider } from '../../../providers/helm/provider';
import { Checks } from '../../checks/checks';
import { birthLogicalId } from '../../core/birth-path';
import { invalid, requireText } from '../../core/errors';
import { literal } from '../../core/literal';
import { defaultName } from '../../core/names';
import { checkOptions } from '../../core/props';
import { httpUrl } from '../../core/url';
import { neededSecret } from '../addons/chart';
import { HelmChart, HelmChartOptions } from '../addons/helm-chart';
import { installManifest, ManifestOptions } from '../addons/manifest';
import { AddOnStage } from '../addons/order';
import { Releases } from '../addons/releases';
import { ITalosCluster, TalosClusterAttributes } from './cluster-interface';

function certificate(scope: Construct, prop: string, value: string): string {
  const text = requireText(scope, prop, value);
  if (Token.isUnresolved(text) || /^(-----BEGIN CERTIFICATE-----[\s\w+/=]+-----END CERTIFICATE-----\s*)+$/.test(text)) {
    return text;
  }
  // It is not shown, because it may be the key.
  const cure = 'pass text that starts with -----BEGIN CERTIFICATE-----, and decode a kubeconfig\'s base64 first';
  throw invalid(scope, prop, `${text.length} characters`, 'is not a PEM certificate', cure);
}

/** A cluster that another stack owns. It adds a Helm provider to this stack, and changes nothing of the cluster. */
export class ExistingCluster extends Construct implements ITalosCluster {
  public readonly host: string;
  public readonly clusterCaCertificate: string;
  public readonly clientCertificate: string;
  public readonly clientKey: string;
  public readonly helmProvider: HelmProvider;

  private readonly releases = new Releases(this, () => ({ provider: this.helmProvider, deletionProtection: true }));

  constructor(scope: Construct, id: string, attributes: TalosClusterAttributes) {
    super(scope, id);
    checkOptions(this, 'attributes', attributes);
    this.host = httpUrl(this, 'host', attributes.host);
    if (this.host.startsWith('http://')) {
      throw invalid(this, 'host', this.host, 'is plain HTTP, which Kubernetes does not serve', 'start it with https://');
    }
    this.clusterCaCertificate = certificate(this, 'clusterCaCertificate', attributes.clusterCaCertificate);
    this.clientCertificate = certificate(this, 'clientCertificate', attributes.clientCertificate);
    this.clientKey = neededSecret(this, 'clientKey', attributes.clientKey);
    const { clusterCaCertificate, clientCertificate, clientKey } = this;
    this.helmProvider = new HelmProvider(this, 'Helm', {
      alias: `helm_${birthLogicalId(this)}`,
      kubernetes: { host: literal(this.host), clusterCaCertificate, clientCertificate, clientKey },
    });
    // The host is usually a token, which that rule would warn of at every synth.
    Checks.of(this.helmProvider).acknowledge('plain-http', 'a client certificate is presented only over TLS');
  }

  public addHelmChart(id: string, options: HelmChartOptions): HelmChart {
    return this.releases.addChart(this, id, options, { stage: AddOnStage.WORKLOAD });
  }

  public addManifest(id: string, options: ManifestOptions): HelmChart {
    return installManifest(this.releases, this, id, options, { stage: AddOnStage.WORKLOAD, owner: defaultName(this) });
  }
}
