import type { Difference } from './replay';

export interface KnownDifference {
  /** The start of the names of the scenarios that show it. The empty text stands for both versions. */
  scenarios: string;
  /** Matches the whole of a difference's `where`. */
  where: string;
  /** Narrows it to certain values. */
  when?(difference: Difference): boolean;
  /** How often the replay finds it. Any other number fails the test, so that an entry cannot hide a new difference. */
  times: number;
  reason: string;
}

/** Every way in which the stand-in is known to answer a recorded call differently. Mend it before you add one. */
export const KNOWN_DIFFERENCES: Record<string, KnownDifference> = {
  'network offerings that are left out': {
    scenarios: '',
    where: 'listNetworkOfferings (count|networkoffering missing)',
    times: 29,
    reason: 'They are for NSX, Netris, Tungsten, NetScaler, internal balancers, layer 2 or networks without NAT. The '
      + 'stand-in models none of those, and would accept calls that it cannot judge.',
  },
  'VPC offerings that are left out': {
    scenarios: '',
    where: 'listVPCOfferings (count|vpcoffering missing)',
    times: 8,
    reason: 'They are for NSX, Netris and NetScaler, which the stand-in does not model.',
  },
  'the name of a root disk': {
    scenarios: '',
    where: 'listVolumes volume.name',
    when: ({ recorded }) => /^ROOT-\d+$/.test(`${recorded}`),
    times: 14,
    reason: "The server names it after the machine's row in its database. The provider reads only its size.",
  },
  'a new template is ready at once': {
    scenarios: '',
    where: 'registerTemplate template.isready',
    times: 6,
    reason: 'Only the simulator is done before it answers. A real download is not, so clients must go on to poll.',
  },
  "a registered template's size": {
    scenarios: '',
    where: '(registerTemplate|listTemplates) template.size',
    when: ({ recorded }) => recorded === 5 * 2 ** 20,
    times: 10,
    reason: 'Neither downloads anything. The simulator makes up 5 MiB, and the stand-in a more likely 2 GiB.',
  },
  'a template without a size': {
    scenarios: '4.22/stockvm',
    where: 'listTemplates template.size',
    when: ({ recorded }) => recorded === undefined,
    times: 1,
    reason: 'In this one recording the simulator gave no size for its built-in template.',
  },
  'an ACL rule that is half deleted': {
    scenarios: '4.22/acl',
    where: 'listNetworkACLs networkacl.cidrlist',
    when: ({ recorded }) => recorded === '',
    times: 1,
    reason: "The list was read while a job was deleting the rule. The stand-in's jobs take effect in one step.",
  },
  'the name in the refusal of a long value': {
    scenarios: '4.22/vpnedges',
    where: 'createVpnCustomerGateway errortext',
    when: ({ recorded, actual }) => `${recorded}`.replace('peerCidrList', 'cidrlist') === actual,
    times: 1,
    reason: 'The server names a field of its Java class, which the recorded list of parameters does not have.',
  },
  'the details of a machine that no host can take': {
    scenarios: '4.22/faildeploy',
    where: 'deployVirtualMachine errortext',
    when: ({ recorded, actual }) => `${recorded}`.split('{')[0] === `${actual}`.split('{')[0],
    times: 1,
    reason: "After the same words, the server prints the machine's row in its database.",
  },

  // The stand-in follows 4.22 where the two versions differ.
  '4.18 words the refusal to expunge differently': {
    scenarios: '4.18',
    where: 'destroyVirtualMachine errortext',
    times: 1,
    reason: 'It names the setting. The code is 530 in both.',
  },
  '4.18 returns an expunged machine under the key "null"': {
    scenarios: '4.18',
    where: 'destroyVirtualMachine (null|virtualmachine extra)',
    times: 30,
    reason: 'The record is empty in both.',
  },
  "4.18's stock tier offering does not conserve addresses": {
    scenarios: '4.18',
    where: 'listNetworkOfferings networkoffering.conservemode',
    when: ({ recorded }) => recorded === false,
    times: 5,
    reason: 'There, one public address of a VPC serves only one of source NAT, balancers and forwards.',
  },
  '4.18 has other OS types': {
    scenarios: '4.18',
    where: 'listOsTypes (count|ostype missing|ostype extra)',
    times: 15,
    reason: 'The list changes with each release.',
  },
  '4.18 lacks two fields': {
    scenarios: '4.18',
    where: '(listServiceOfferings serviceoffering.state|(listTemplates|registerTemplate) template.forcks)',
    when: ({ recorded }) => recorded === undefined,
    times: 18,
    reason: "An offering's state and a template's forcks came later.",
  },
};

/** The name of the entry that covers a difference. */
export function knownAs(scenario: string, difference: Difference): string | undefined {
  return Object.entries(KNOWN_DIFFERENCES).find(([, { scenarios, where, when }]) =>
    scenario.startsWith(scenarios) && new RegExp(`^${where}$`).test(difference.where) && (when?.(difference) ?? true),
  )?.[0];
}
