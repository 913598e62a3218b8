import { Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';
import { connectionsOf, leavesOf, mayBePlainHttp } from '../secrets/texts';

const ENDPOINT = /(url|host|address|endpoint|endpoints\.\w+)$/;

/** Talos serves Kubernetes only over TLS. */
function isTalosApi({ form }: Unknown): boolean {
  return form.kind === 'reference' && /(^|\.)talos_cluster_kubeconfig\./.test(form.address);
}

export const plainHttp: Rule = {
  id: 'plain-http',
  severity: 'error',
  summary: 'A provider or the backend is reached over plain HTTP, other than on loopback.',
  reason: 'Credentials and state cross the network unprotected. An endpoint that comes from an environment '
    + 'variable is not seen.',
  cure: 'Use an https:// URL.',
  check: (model) => connectionsOf(model).flatMap((element) => leavesOf(element, 'get').flatMap(([name, value]) => {
    if (/proxy/.test(name) || (value instanceof Unknown && (!ENDPOINT.test(name) || isTalosApi(value)))) return [];
    const verdict = mayBePlainHttp(value);
    if (verdict === 'unknown') return unknown(element, name);
    return verdict ? fails(element, `${name} is a plain-HTTP URL`) : [];
  })),
};
