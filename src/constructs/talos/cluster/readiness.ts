import { Fn, ITerraformDependable, TerraformCount, Token } from 'cdktf';
import { Construct } from 'constructs';
import { DataHttp, DataHttpConfig } from '../../../providers/http/data-http';
import { HttpProvider } from '../../../providers/http/provider';
import { BirthValue } from '../../core/birth-value';
import { literal } from '../../core/literal';
import { ensureProvider } from '../../core/providers';
import { addressOf } from '../../core/raw-block';
import { Membership } from './membership';

const RETRY_SECONDS = 3;

/** How long the API may take over one answer. */
export const ANSWER_SECONDS = 5;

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
 * Remembers the run that created it. It is created anew when one of `triggers` changes.
 *
 * A data source is read at every plan, so a cluster that is down would block the very plan that repairs or destroys
 * it. Our requests therefore exist only in the run that creates their marker.
 */
export function runMarker(
  scope: Construct, id: string, triggers: string[], dependsOn: ITerraformDependable[],
): BirthValue {
  const marker = new BirthValue(scope, id, '${plantimestamp()}', dependsOn);
  marker.addOverride('triggers_replace', triggers);
  return marker;
}

/** An expression for whether this run has created the marker. */
export function isNew(marker: BirthValue): string {
  return `${addressOf(marker)}.input == plantimestamp()`;
}

/** An expression for the YAML documents of a machine configuration. Let nothing of them reach a plan. */
export function documentsOf(config: string): string {
  return `split("\\n---\\n", nonsensitive(${config}))`;
}

/** What every request to the Kubernetes API shares: it belongs to the marker's run, and outlasts an absent API. */
export function requestSettings(
  marker: BirthValue, access: KubernetesAccess, timeoutSeconds: number,
): Omit<DataHttpConfig, 'url'> {
  return {
    count: TerraformCount.of(Token.asNumber(`\${${isNew(marker)} ? 1 : 0}`)),
    dependsOn: [marker],
    // They are no secret, but a plan would print both in full for every request.
    caCertPem: Token.asString(Fn.sensitive(access.clusterCaCertificate)),
    clientCertPem: Token.asString(Fn.sensitive(access.clientCertificate)),
    clientKeyPem: access.clientKey,
    requestTimeoutMs: ANSWER_SECONDS * 1000,
    retry: {
      attempts: Math.ceil(timeoutSeconds / RETRY_SECONDS),
      minDelayMs: RETRY_SECONDS * 1000,
      maxDelayMs: RETRY_SECONDS * 1000,
    },
  };
}

/** Waits until the Kubernetes API says that it is ready, in each run in which one of `triggers` changes. */
export function readinessGate(
  cluster: Construct, membership: Membership, triggers: string[], timeoutSeconds: number,
): DataHttp {
  ensureProvider(cluster, HttpProvider);
  const marker = runMarker(cluster, 'ReadyMarker', triggers, [membership.kubeconfig]);
  membership.holdBack(marker);

  const access = kubernetesAccess(membership);
  return new DataHttp(cluster, 'Ready', {
    ...requestSettings(marker, access, timeoutSeconds),
    // Talos turns anonymous requests away with 401, which this data source would count as success.
    url: `${access.host}/readyz`,
    lifecycle: {
      postcondition: [{
        condition: '${self.status_code == 200}',
        errorMessage: `${literal(cluster.node.path)}: the Kubernetes API answered /readyz with \${self.status_code}.`,
      }],
    },
  });
}
