import { Fn, TerraformCount, Token } from 'cdktf';
import { Construct } from 'constructs';
import { DataHttp } from '../../providers/http/data-http';
import { HttpProvider } from '../../providers/http/provider';
import { BirthValue } from '../core/birth-value';
import { literal } from '../core/literal';
import { ensureProvider } from '../core/providers';
import { addressOf } from '../core/raw-block';
import { Membership } from './membership';

const RETRY_SECONDS = 3;

/** The administrator's credentials for the Kubernetes API, as PEM. */
export interface KubernetesAccess {
  readonly host: string;
  readonly clusterCaCertificate: string;
  readonly clientCertificate: string;
  readonly clientKey: string;
}

export function kubernetesAccess({ kubeconfig }: Membership): KubernetesAccess {
  const client = kubeconfig.kubernetesClientConfiguration;
  return {
    host: client.host,
    clusterCaCertificate: Fn.base64decode(client.caCertificate),
    clientCertificate: Fn.base64decode(client.clientCertificate),
    clientKey: Fn.base64decode(client.clientKey),
  };
}

/**
 * Waits until the Kubernetes API says that it is ready.
 *
 * A data source is read at every plan, so a cluster that is down would block the very plan that repairs or destroys
 * it. This one exists only in the run that creates or replaces a marker, which is when one of `triggers` changes.
 */
export function readinessGate(
  cluster: Construct, membership: Membership, triggers: string[], timeoutSeconds: number,
): DataHttp {
  ensureProvider(cluster, HttpProvider);
  const marker = new BirthValue(cluster, 'ReadyMarker', '${plantimestamp()}', [membership.kubeconfig]);
  marker.addOverride('triggers_replace', triggers);
  membership.holdBack(marker);

  const access = kubernetesAccess(membership);
  return new DataHttp(cluster, 'Ready', {
    count: TerraformCount.of(Token.asNumber(`\${${addressOf(marker)}.input == plantimestamp() ? 1 : 0}`)),
    dependsOn: [marker],
    // Talos turns anonymous requests away with 401, which this data source would count as success.
    url: `${access.host}/readyz`,
    caCertPem: access.clusterCaCertificate,
    clientCertPem: access.clientCertificate,
    clientKeyPem: access.clientKey,
    requestTimeoutMs: 5000,
    retry: {
      attempts: Math.ceil(timeoutSeconds / RETRY_SECONDS),
      minDelayMs: RETRY_SECONDS * 1000,
      maxDelayMs: RETRY_SECONDS * 1000,
    },
    lifecycle: {
      postcondition: [{
        condition: '${self.status_code == 200}',
        errorMessage: `${literal(cluster.node.path)}: the Kubernetes API answered /readyz with \${self.status_code}.`,
      }],
    },
  });
}
