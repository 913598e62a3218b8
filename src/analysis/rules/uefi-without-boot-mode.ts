import { identityOf, isSet, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

export const uefiWithoutBootMode: Rule = {
  id: 'uefi-without-boot-mode',
  severity: 'error',
  summary: 'A UEFI machine has no boot mode, or one that is not in lower case.',
  reason: 'The server reports the mode in lower case, and any difference replaces the machine at every apply.',
  cure: 'Set boot_mode to "legacy" or "secure".',
  check: (model) => model.ofType('cloudstack_instance').flatMap((machine) => {
    const uefi = machine.get('uefi');
    if (!(uefi instanceof Unknown) && identityOf(uefi) !== 'true') return [];
    const mode = machine.get('boot_mode');
    if (mode === 'legacy' || mode === 'secure') return [];
    if (uefi instanceof Unknown || mode instanceof Unknown) return unknown(machine, 'uefi or boot_mode');
    return fails(machine, isSet(mode) ? 'has a boot_mode in another spelling' : 'has uefi and no boot_mode');
  }),
};
