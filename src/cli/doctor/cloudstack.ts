import { Element, Model } from '../../constructs/checks/model';
import { Json, objectAt, objectsIn } from '../../constructs/checks/model/value';
import { CLUSTERS_KEY } from '../../constructs/talos/description';
import { MINIMUM } from '../../constructs/talos/minimums';
import { Api, ApiError, Credentials } from './api';
import { Finding } from './finding';
import { checkNames } from './names';
import { checkQuotas } from './quotas';
import { checkSize, Minimum } from './sizes';

const TALOS: Record<string, Minimum> = {
  controlplane: { of: 'a Talos control plane', ...MINIMUM.controlplane },
  worker: { of: 'a Talos worker', ...MINIMUM.worker },
};

export interface Site {
  readonly stack: Json;
  readonly model: Model;
  readonly env: NodeJS.ProcessEnv;
  readonly ca?: Buffer;
}

/** The credentials, or what is wrong with them. */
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

export function isInTheClear({ protocol, hostname }: URL): boolean {
  return protocol === 'http:' && !/^(127(\.\d+){3}|localhost|\[::1\])$/.test(hostname);
}

function talosMinimums(stack: Json): Map<unknown, Minimum> {
  const nodes = Object.values(objectAt(stack, '//', CLUSTERS_KEY)).flatMap((each) => objectsIn(objectAt(each).nodes));
  return new Map(nodes.map(({ machine, role }) => [machine, TALOS[role as string]]));
}

/** Asks one provider's cloud about all that the stack wants of it. */
export async function checkCloudStack({ stack, model, env, ca }: Site, provider: Element): Promise<Finding[]> {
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
  const api = new Api(credentials, ca);
  const elements = model.elements
    .filter((each) => /^(data\.)?cloudstack_/.test(each.type) && (each.get('provider') ?? 'cloudstack') === name);
  const minimums = talosMinimums(stack);
  try {
    await api.list('Zones');
    const verified = protocol === 'https:' ? 'has a valid certificate, and ' : '';
    findings.push({ status: 'ok', subject, message: `${verified}accepts the credentials` });
    for (const element of elements) {
      findings.push(...await checkNames(api, model, element));
      findings.push(...await checkSize(api, element, minimums.get(element.address)));
    }
    findings.push(...await checkQuotas(api, elements));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    findings.push({ status: 'failed', subject, message: `could not be checked: ${error.message}` });
  }
  return findings;
}
