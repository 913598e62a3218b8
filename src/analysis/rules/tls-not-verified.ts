import { identityOf, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';
import { connectionsOf, leavesOf } from '../secrets/texts';

export const tlsNotVerified: Rule = {
  id: 'tls-not-verified',
  severity: 'error',
  summary: 'A provider or the backend is told not to verify TLS certificates.',
  reason: 'Anybody on the path can then pose as the server, and take the credentials.',
  cure: 'Remove the setting, and give it the server\'s certificate authority.',
  check: (model) => connectionsOf(model).flatMap((element) => leavesOf(element, 'get').flatMap(([name, value]) => {
    if (!/(^|\.)(insecure|skip_cert_verification|(tls_)?insecure_skip_(tls_)?verify)$/.test(name)) return [];
    if (value instanceof Unknown) return unknown(element, name);
    return identityOf(value) === 'true' ? fails(element, `${name} is true`) : [];
  })),
};
