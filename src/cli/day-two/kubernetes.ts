import { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import { CliError } from '../command';
import { ClusterState } from './cluster-state';

const TIMEOUT_MS = 30_000;
const CONFIG_MAPS = '/api/v1/namespaces/kube-system/configmaps';
const NOT_FOUND = 404;

/** This annotation marks a node that one of our commands may have cordoned. */
const DRAINING = 'cdktf-sovereign/draining';

export interface NodeObject {
  readonly name: string;
  readonly role: 'controlplane' | 'worker';
  readonly address?: string;
  /** The Ready condition. It is `Unknown` once the kubelet has been silent for most of a minute. */
  readonly ready?: string;
  readonly isMarkedAsDraining: boolean;
}

interface RawNode {
  metadata: { name: string; labels?: Record<string, string>; annotations?: Record<string, string> };
  status: { addresses?: { type: string; address: string }[]; conditions?: { type: string; status: string }[] };
}

/** The few calls that the commands make to the Kubernetes API, as the administrator in state. */
export class Kubernetes {
  constructor(private readonly cluster: ClusterState) {}

  public async nodes(): Promise<NodeObject[]> {
    const list = await this.call<{ items: RawNode[] }>('GET', '/api/v1/nodes');
    return (list?.items ?? []).map(({ metadata: { name, labels = {}, annotations = {} }, status }) => ({
      name,
      role: 'node-role.kubernetes.io/control-plane' in labels ? 'controlplane' : 'worker',
      address: status.addresses?.find(({ type }) => type === 'InternalIP')?.address,
      ready: status.conditions?.find(({ type }) => type === 'Ready')?.status,
      isMarkedAsDraining: DRAINING in annotations,
    }));
  }

  /** Deletes a Node object, if there is one. */
  public async deleteNode(name: string): Promise<void> {
    await this.call('DELETE', `/api/v1/nodes/${name}`);
  }

  public async markAsDraining(name: string): Promise<void> {
    await this.call('PATCH', `/api/v1/nodes/${name}`, { metadata: { annotations: { [DRAINING]: 'true' } } });
  }

  /** Uncordons the node, and takes the mark off. */
  public async endDrain(name: string): Promise<void> {
    const patch = { metadata: { annotations: { [DRAINING]: null } }, spec: { unschedulable: null } };
    await this.call('PATCH', `/api/v1/nodes/${name}`, patch);
  }

  /** The data of a ConfigMap in kube-system. */
  public async readNote(name: string): Promise<Record<string, string> | undefined> {
    return (await this.call<{ data?: Record<string, string> }>('GET', `${CONFIG_MAPS}/${name}`))?.data;
  }

  public async writeNote(name: string, data: Record<string, string>): Promise<void> {
    const note = { metadata: { name }, data };
    if (!await this.call('PUT', `${CONFIG_MAPS}/${name}`, note)) await this.call('POST', CONFIG_MAPS, note);
  }

  /** Resolves to nothing if the object does not exist. */
  private async call<Answer>(method: string, path: string, body?: object): Promise<Answer | undefined> {
    const access = this.cluster.kubernetesAccess;
    const [ca, cert, key] = [access.ca_certificate, access.client_certificate, access.client_key]
      .map((text) => Buffer.from(text, 'base64'));
    const headers = { 'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json' };
    const options = { method, headers, ca, cert, key, agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        request(`${access.host}${path}`, options, resolve).on('error', reject).end(JSON.stringify(body));
      });
      const answer = await json(response);
      if (response.statusCode === NOT_FOUND) return undefined;
      if (response.statusCode! >= 300) throw new Error(`status ${response.statusCode}`);
      return answer as Answer;
    } catch (error) {
      throw new CliError(`the Kubernetes API did not serve ${method} ${path} (${(error as Error).message})`);
    }
  }
}
