import { cannotTell, onPublicView, RuleSeverity } from '../public-rule';
import { Rule } from '../rule';
import { ValueKind } from '../view';

const WEAK = /\b(3?des|md5|sha1?|modp(768|1024|1536)(s160)?)\b/g;

export const weakVpnCipher: Rule = onPublicView({
  id: 'weak-vpn-cipher',
  severity: RuleSeverity.ERROR,
  summary: 'A VPN policy allows DES, 3DES, MD5, SHA-1, or a Diffie-Hellman group under 2048 bits.',
  reason: 'These are broken or within reach of being so, and a peer may choose the weakest proposal.',
  cure: 'Use a policy such as aes256-sha256;modp3072.',
  check: (stack) => stack.resourcesOfType('cloudstack_vpn_customer_gateway').flatMap((resource) =>
    ['ike_policy', 'esp_policy'].flatMap((name) => {
      const policy = resource.attribute(name);
      if (policy.kind === ValueKind.UNKNOWN) return cannotTell(resource, name);
      const weak = new Set(policy.text?.toLowerCase().match(WEAK));
      return weak.size > 0 ? [{ resource, message: `${name} allows ${[...weak].join(' and ')}` }] : [];
    })),
});
