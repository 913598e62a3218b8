import { InputError } from '../../core/input-error';

/** The strongest cipher and a 3072-bit group, which gives ESP forward secrecy too. */
export const DEFAULT_POLICY = 'aes256-sha256;modp3072';

const PROPOSAL = /^(3des|aes(128|192|256))-(md5|sha(1|256|384|512))(;(modp\d+(s\d+)?|ecp\d+|curve25519))?$/;

/** Checks a policy in CloudStack's notation: proposals such as `aes256-sha256;modp3072`, joined by commas. */
export function checkPolicy(policy: string, needsGroup: boolean): void {
  for (const proposal of policy.split(',')) {
    if (!PROPOSAL.test(proposal)) {
      throw new InputError('is not a policy that CloudStack reads', `write cipher-hash;group, as in ${DEFAULT_POLICY}`);
    }
    if (needsGroup && !proposal.includes(';')) {
      throw new InputError('has no Diffie-Hellman group', `add one, as in ${DEFAULT_POLICY}`);
    }
  }
}
