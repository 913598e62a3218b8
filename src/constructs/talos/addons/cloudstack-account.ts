import { Construct } from 'constructs';
import { isUuid, nameOrId } from '../../cloudstack/references';
import { invalid } from '../../core/errors';
import { hasToken } from '../../core/literal';
import { httpUrl } from '../../core/url';
import type { Mapping } from '../../../analysis/values/yaml';
import type { AddOnScope } from './add-on';
import { AddOnOptions, neededSecret } from './chart';
import { destinationOf, openEgress } from './egress';

/** How an add-on reaches CloudStack. An ordinary account that can see the nodes' machines is enough. */
export interface CloudStackAddOnOptions extends AddOnOptions {
  /** URL of the API as the nodes reach it, which usually ends in `/client/api`. Its certificate is verified. */
  readonly apiUrl: string;

  /** The API key, as the value of a sensitive `TerraformVariable`. A literal is refused. */
  readonly apiKey: string;

  /** The secret key, as the value of a sensitive `TerraformVariable`. A literal is refused. */
  readonly secretKey: string;

  /**
   * UUID of the cluster's project. It is required if the network gives its project by name.
   * @default - the network's `project`
   */
  readonly projectId?: string;

  /**
   * Where the API is, for a network that filters egress. The URL's port is opened, or 443 if the URL is a token.
   * @default - the address in `apiUrl`
   */
  readonly egressCidrs?: string[];
}

function projectIdOf(scope: Construct, given: string | undefined, project: string | undefined): string | undefined {
  if (project === undefined) {
    if (given === undefined) return undefined;
    throw invalid(scope, 'projectId', given, 'would hide the nodes, which are in no project', 'remove it');
  }
  const cure = "copy the project's id from CloudStack";
  if (given === undefined) {
    if (isUuid(project)) return project;
    throw invalid(scope, 'projectId', given, 'is required, since the add-on cannot look a project up by name', cure);
  }
  const id = nameOrId(scope, 'projectId', given);
  if (hasToken(id)) return id;
  if (!isUuid(id)) throw invalid(scope, 'projectId', given, 'is not a UUID', cure);
  if (isUuid(project) && id !== project) {
    throw invalid(scope, 'projectId', given, `is not the network's project (${project})`, 'remove it');
  }
  return id;
}

/** Opens the way to the API, and returns the `[Global]` section of the add-on's cloud-config in two parts. */
export function cloudStackAccount(
  scope: AddOnScope, options: CloudStackAddOnOptions,
): { settings: Mapping; keys: Mapping } {
  const { network, node } = scope;
  if (!network) {
    const cure = `remove add${node.id}(), or use a TalosCluster`;
    throw invalid(node.scope!, 'add-on', node.id, 'needs machines that CloudStack manages', cure);
  }
  const url = httpUrl(scope, 'apiUrl', options.apiUrl);
  const keys = {
    'api-key': neededSecret(scope, 'apiKey', options.apiKey),
    'secret-key': neededSecret(scope, 'secretKey', options.secretKey),
  };
  const projectId = projectIdOf(scope, options.projectId, network.project);
  const settings = { 'api-url': url, 'project-id': projectId };
  openEgress(scope, destinationOf('the CloudStack API', url), options.egressCidrs);
  return { settings, keys };
}
