import { Element, Model } from '../../analysis/model';
import { Json, objectAt } from '../../analysis/model/value';
import { ApiError, Credentials, isLoopback } from './api';
import { connect } from './clock';
import { Cloud } from './cloud';
import { Finding } from './finding';
import { checkHosts } from './hosts';
import { checkHypervisor, checkImage, Prober } from './images';
import { checkNames } from './names';
import { checkListener, checkRange, checkStatistics, checkVpnGroups } from './networks';
import { checkQuotas } from './quotas';
import { checkExpunge, checkProject } from './rights';
import { GivenSettings } from './settings';
import { checkSize } from './sizes';
import { adoptedIn } from './stack';
import { checkTalosNode, talosNodesOf } from './talos';

export interface Site {
  readonly stack: Json;
  readonly model: Model;
  readonly env: NodeJS.ProcessEnv;
  readonly ca?: Buffer;
  readonly settings: GivenSettings;
  /** Image URLs are dialled only if a prober is given. */
  readonly prober?: Prober;
}

/** Returns the provider's credentials, or a text that says what is wrong with them. */
function credentialsOf(provider: Element, env: NodeJS.ProcessEnv): Credentials | string {
  if (provider.get('config')) return 'cannot be read from a config file; give the provider api_url and its keys';
  const missing: string[] = [];
  const [url, apiKey, secretKey] = ['api_url', 'api_key', 'secret_key'].map((name) => {
    const variable = `CLOUDSTACK_${name.toUpperCase()}`;
    const value = provider.get(name) ?? env[variable];
    if (typeof value === 'string' && value !== '') return value;
    const form = typeof value === 'object' && 'form' in value ? objectAt(value.form) : {};
    missing.push(form.kind === 'variable' ? `TF_VAR_${form.name}` : provider.get(name) ? name : variable);
    return '';
  });
  if (missing.length > 0) return `need a value for ${missing.join(', ')}`;
  if (!URL.canParse(url) || !/^https?:/i.test(url)) return 'need a URL such as https://cloud.example.com/client/api';
  return { url: new URL(url), apiKey, secretKey };
}

export function isInTheClear(url: URL): boolean {
  return url.protocol === 'http:' && !isLoopback(url);
}

/** Yields each finding at once, so that a call that fails does not take the earlier findings with it. */
async function* checkElements(cloud: Cloud, site: Site, elements: Element[]): AsyncGenerator<Finding> {
  const { stack, model, prober } = site;
  const [nodes, adopted] = [talosNodesOf(model.notes), adoptedIn(stack)];
  for (const element of elements) {
    const node = nodes.get(element.address);
    yield* await checkNames(cloud.api, model, element);
    yield* await checkProject(cloud, element);
    yield* await checkSize(cloud, element, node?.minimum);
    yield* await checkHypervisor(cloud, element);
    yield* await checkImage(cloud, element, prober);
    yield* await checkExpunge(cloud, element);
    yield* await checkStatistics(cloud, model, element);
    yield* await checkListener(cloud, element);
    yield* checkVpnGroups(cloud, element);
    if (!adopted.has(element.address)) yield* await checkRange(cloud, element);
    if (node) yield* await checkTalosNode(cloud, element, node);
  }
  yield* await checkHosts(cloud, elements);
  yield* await checkQuotas(cloud, model, elements);
}

/** Asks one provider's cloud about all that the stack wants of it. */
export async function checkCloudStack(site: Site, provider: Element): Promise<Finding[]> {
  const { model, env, ca, settings } = site;
  const name = provider.address.replace('provider.', '');
  const credentials = credentialsOf(provider, env);
  if (typeof credentials === 'string') {
    return [{ status: 'failed', subject: `the credentials of ${name}`, message: credentials }];
  }
  const { origin, pathname, protocol } = credentials.url;
  const subject = origin + pathname;
  const findings: Finding[] = [];
  if (isInTheClear(credentials.url)) {
    return [{ status: 'failed', subject, message: 'is plain HTTP, so nothing was sent to it; use HTTPS' }];
  }
  const elements = model.elements
    .filter((each) => /^(data\.)?cloudstack_/.test(each.type) && (each.get('provider') ?? 'cloudstack') === name);
  try {
    const { api, clock } = await connect(credentials, ca);
    const verified = protocol === 'https:' ? 'has a valid certificate, and ' : '';
    findings.push({ status: 'ok', subject, message: `${verified}accepts the credentials` }, clock);
    for await (const finding of checkElements(await Cloud.open(api, settings), site, elements)) findings.push(finding);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    findings.push({ status: 'failed', subject, message: `could not be checked: ${error.message}` });
  }
  return findings;
}
