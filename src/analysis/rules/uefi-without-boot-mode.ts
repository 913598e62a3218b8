import { cannotTell, onPublicView, RuleSeverity } from '../public-rule';
import { Rule } from '../rule';
import { ValueKind } from '../view';

export const uefiWithoutBootMode: Rule = onPublicView({
  id: 'uefi-without-boot-mode',
  severity: RuleSeverity.ERROR,
  summary: 'A UEFI machine has no boot mode, or one that is not in lower case.',
  reason: 'The server reports the mode in lower case, and any difference replaces the machine at every apply.',
  cure: 'Set boot_mode to "legacy" or "secure".',
  check: (stack) => stack.resourcesOfType('cloudstack_instance').flatMap((resource) => {
    const uefi = resource.attribute('uefi');
    if (uefi.kind !== ValueKind.UNKNOWN && uefi.text !== 'true') return [];
    const mode = resource.attribute('boot_mode');
    if (mode.text === 'legacy' || mode.text === 'secure') return [];
    if ([uefi.kind, mode.kind].includes(ValueKind.UNKNOWN)) return cannotTell(resource, 'uefi or boot_mode');
    const isMissing = mode.kind === ValueKind.ABSENT;
    return [{ resource, message: isMissing ? 'has uefi and no boot_mode' : 'has a boot_mode in another spelling' }];
  }),
});
