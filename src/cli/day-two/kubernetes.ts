import { request } from 'node:https';
import { ClusterState } from './cluster-state';

const TIMEOUT_MS = 30_000;

/** Deletes a Node object, if there is one. */
export async function deleteNodeObject(cluster: ClusterState, name: string): Promise<void> {
  const access = cluster.kubernetesAccess;
  const [ca, cert, key] = [access.ca_certificate, access.client_certificate, access.client_key]
    .map((text) => Buffer.from(text, 'base64'));
  const options = { method: 'DELETE', ca, cert, key, agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
  return new Promise((resolve, reject) => {
    request(`${access.host}/api/v1/nodes/${name}`, options, (response) => {
      const { statusCode = 0 } = response.resume();
      if (statusCode < 300 || statusCode === 404) resolve();
      else reject(new Error(`the Kubernetes API answered ${statusCode}`));
    }).on('error', reject).end();
  });
}
