import { identityOf, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

const WEAK = /\b(3?des|md5|sha1?|modp(768|1024|1536)(s160)?)\b/g;

export const weakVpnCipher: Rule = {
  id: 'weak-vpn-cipher',
  severity: 'error',
  summary: 'A VPN policy allows DES, 3DES, MD5, SHA-1, or a Diffie-Hellman group under 2048 bits.',
  reason: 'These are broken or within reach of being so, and a peer may choose the weakest proposal.',
  cure: 'Use a policy such as aes256-sha256;modp3072.',
  check: (model) => model.ofType('cloudstack_vpn_customer_gateway').flatMap((gateway) =>
    ['ike_policy', 'esp_policy'].flatMap((name) => {
      const policy = gateway.get(name);
      if (policy instanceof Unknown) return unknown(gateway, name);
      const weak = new Set(identityOf(policy).toLowerCase().match(WEAK));
      return weak.size > 0 ? fails(gateway, `${name} allows ${[...weak].join(' and ')}`) : [];
    })),
};
