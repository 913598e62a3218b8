import * as http from 'node:http';
import * as https from 'node:https';
import { Element, isSet, Value } from '../../analysis/model';
import { isLoopback } from './api';
import { Cloud } from './cloud';
import { about, Finding, UNKNOWN } from './finding';
import { resolve } from './names';
import { askFor } from './settings';

const TIMEOUT_MS = 30_000;
const CHECKS_HOSTS = 'validate.url.is.resolvable.before.registering.template';

/** What a template is registered with. A part that is not known is absent. */
interface Image {
  readonly url?: string;
  readonly hypervisor?: string;
}

function known(value: Value): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function imageOf(template: Element): Image {
  return { url: known(template.get('url')), hypervisor: known(template.get('hypervisor')) };
}

type Answer = { readonly status: number; readonly location?: string } | { readonly problem: string };

function problemOf({ code = 'no answer' }: NodeJS.ErrnoException): Answer {
  return { problem: code === 'ABORT_ERR' ? 'timed out' : code };
}

/** Asks for each URL once, as CloudStack will: with a GET, since a host may redirect that and not a HEAD. */
export class Prober {
  private readonly answers = new Map<string, Promise<Answer>>();

  constructor(private readonly timeoutMs = TIMEOUT_MS) {}

  public ask(url: URL): Promise<Answer> {
    const answer = this.answers.get(url.href) ?? this.headersOf(url).catch(problemOf);
    this.answers.set(url.href, answer);
    return answer;
  }

  private async headersOf(url: URL): Promise<Answer> {
    const options = { rejectUnauthorized: true, agent: false, signal: AbortSignal.timeout(this.timeoutMs) };
    const response = await new Promise<http.IncomingMessage>((done, reject) =>
      (url.protocol === 'https:' ? https : http).get(url, options, done).on('error', reject));
    // The body is a whole disk.
    response.destroy();
    return { status: response.statusCode ?? 0, location: response.headers.location };
  }
}

async function judge(cloud: Cloud, url: URL, answer: Answer): Promise<[Finding['status'], string]> {
  const unsure = 'The cloud downloads it from elsewhere, and may fare better; --skip-images leaves this out';
  if ('problem' in answer) return ['warning', `cannot be reached from this machine (${answer.problem}). ${unsure}`];
  const { status, location } = answer;
  if (status === 200) return ['ok', 'is served with no redirect'];
  if (status === 404 || status === 410) {
    return ['failed', `does not exist (HTTP ${status}); check the URL, or for Talos the version and the schematic`];
  }
  if (status < 300 || status >= 400) return ['warning', `gives this machine HTTP ${status}, not 200. ${unsure}`];

  const target = location !== undefined && URL.canParse(location, url.href) ? ` to ${new URL(location, url).host}` : '';
  const redirects = `redirects${target} (HTTP ${status})`;
  const follows = await cloud.setting('store.download.follow.redirects');
  if (follows.value === 'true') return ['ok', `${redirects}, and ${follows.name} is on`];
  return ['failed', `${redirects}, which CloudStack does not follow, so the deploy would wait until it times out. `
    + 'Use a URL that serves the file itself (for Talos, another imageFactoryUrl), use a template that the cloud has '
    + `with MachineImage.fromId, or ${askFor(follows, 'true')}`];
}

/** Whether CloudStack will be able to download a template. */
export async function checkImage(cloud: Cloud, element: Element, prober?: Prober): Promise<Finding[]> {
  const image = element.type === 'cloudstack_template' ? imageOf(element) : undefined;
  if (!image) return [];
  if (!prober) return [about(element, 'note', 'the URL of an image', 'was not tested, because of --skip-images')];
  if (image.url === undefined) return [about(element, 'warning', 'the URL of an image', UNKNOWN)];
  if (!URL.canParse(image.url) || !/^https?:/i.test(image.url)) {
    return [about(element, 'warning', 'the URL of an image', 'is not HTTP or HTTPS, so it was not tested')];
  }
  const url = new URL(image.url);
  const [status, message] = await judge(cloud, url, await prober.ask(url));
  // A password or a signature would be in the parts that are left out.
  const findings = [about(element, status, `image ${url.origin}${url.pathname}`, message)];
  if (isLoopback(url) && (await cloud.setting(CHECKS_HOSTS)).value === 'true') {
    const refusal = `is loopback, which CloudStack refuses while ${CHECKS_HOSTS} is on; use one that it can reach`;
    findings.push(about(element, 'note', `the image's host ${url.hostname}`, refusal));
  }
  return findings;
}

/** A template for a hypervisor that its zone lacks registers, and can then be neither read nor deleted. */
export async function checkHypervisor(cloud: Cloud, element: Element): Promise<Finding[]> {
  const isCks = element.type === 'cloudstack_kubernetes_cluster' && isSet(element.get('hypervisor'));
  const image = element.type === 'cloudstack_template' || isCks ? imageOf(element) : undefined;
  const zone = image && await resolve(cloud.api, element, 'zone');
  if (!zone) return [];
  const { hypervisor } = image;
  if (hypervisor === undefined) return [about(element, 'warning', 'a hypervisor', UNKNOWN)];
  const [subject, place] = [`hypervisor ${JSON.stringify(hypervisor)}`, `zone ${JSON.stringify(zone.name)}`];
  const present = await cloud.hypervisorsOf(zone);
  if (!present) return [about(element, 'warning', subject, 'was not checked: these keys may not call listHypervisors')];
  if (present.includes(hypervisor)) return [about(element, 'ok', subject, `is in ${place}`)];
  const cure = present.length > 0
    ? `which has ${present.join(' and ')}; set hypervisor in the template's options, with an image made for it`
    : 'which has no hosts; choose another zone';
  return [about(element, 'failed', subject, `is not in ${place}, ${cure}`)];
}
