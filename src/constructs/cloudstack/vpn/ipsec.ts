import { InputError } from '../../../analysis/values/input-error';

/** The strongest cipher and a 3072-bit group, which gives ESP forward secrecy too. */
export const DEFAULT_POLICY = 'aes256-sha256;modp3072';

const PROPOSAL = /^(3des|aes(128|192|256))-(md5|sha(1|256|384|512))(;(?<group>\w+))?$/;

/** CloudStack accepts these Diffie-Hellman groups for IKE and ESP alike. The last four need CloudStack 4.22.1. */
const GROUPS = [
  'modp1024', 'modp1536', 'modp2048', 'modp3072', 'modp4096', 'modp6144', 'modp8192',
  'modp1024s160', 'modp2048s224', 'modp2048s256', 'curve25519',
];

/** The width of the database's columns. The server answers a longer policy with an internal error. */
const LONGEST_POLICY = 30;

/** Checks a policy in CloudStack's notation: proposals such as `aes256-sha256;modp3072`, joined by commas. */
export function checkPolicy(policy: string, needsGroup: boolean): void {
  for (const proposal of policy.split(',')) {
    const match = PROPOSAL.exec(proposal);
    if (!match) {
      throw new InputError('is not a policy that CloudStack reads', `write cipher-hash;group, as in ${DEFAULT_POLICY}`);
    }
    const group = match.groups?.group;
    if (group !== undefined && !GROUPS.includes(group)) {
      throw new InputError('has a Diffie-Hellman group that CloudStack refuses', `use one of ${GROUPS.join(', ')}`);
    }
    if (needsGroup && group === undefined) {
      throw new InputError('has no Diffie-Hellman group', `add one, as in ${DEFAULT_POLICY}`);
    }
  }
  if (policy.length > LONGEST_POLICY) {
    throw new InputError(`is over the ${LONGEST_POLICY} characters that CloudStack can store`, 'keep one proposal');
  }
}
