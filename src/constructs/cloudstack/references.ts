import { TerraformCondition, Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { parseAddress } from '../../analysis/values/cidr';
import { checked, invalid, requireText } from '../core/errors';
import { hasToken, literal, operand, withoutTokens } from '../core/literal';
import { defaultName } from '../core/names';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** The offerings that every CloudStack installs, in the server's own spelling. */
export const STOCK = {
  vpc: 'Default VPC offering',
  redundantVpc: 'Redundant VPC offering',
  tier: 'DefaultIsolatedNetworkOfferingForVpcNetworks',
  tierWithoutBalancer: 'DefaultIsolatedNetworkOfferingForVpcNetworksNoLB',
  tierWithInternalBalancer: 'DefaultIsolatedNetworkOfferingForVpcNetworksWithInternalLB',
  isolated: 'DefaultIsolatedNetworkOfferingWithSourceNatService',
  smallInstance: 'Small Instance',
  mediumInstance: 'Medium Instance',
} as const;

const fold = (name: string): string => name.toLowerCase().replace(/\s+/g, '');
const STOCK_BY_FOLDED_NAME = new Map<string, string>(Object.values(STOCK).map((name) => [fold(name), name]));

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

/** Refuses text that cannot reach CloudStack, which would otherwise fail in the middle of an apply. */
export function requireSendable(scope: IConstruct, prop: string, text: string): string {
  if (text.includes('~')) {
    // Provider 0.6.0 signs a tilde as it is, and the server checks the signature with it percent-encoded.
    throw invalid(scope, prop, text, 'holds a "~", which makes the provider fail authentication', 'leave it out');
  }
  // eslint-disable-next-line no-control-regex
  if (/[\u0000-\u0009\u000b\u000c\u000e-\u001f\u007f]/.test(text)) {
    throw invalid(scope, prop, text, 'holds a tab or control character, which CloudStack refuses', 'use a space');
  }
  return text;
}

/** Checks free text for one of the server's 255-character fields. The result is not yet escaped. */
export function shortText(scope: IConstruct, prop: string, value: string | undefined): string {
  requireText(scope, prop, value);
  return shortTextOrBlank(scope, prop, value as string);
}

/** Checks text as `shortText` does, but accepts white space alone. */
export function shortTextOrBlank(scope: IConstruct, prop: string, value: string): string {
  const text = requireSendable(scope, prop, typeof value === 'string' ? value : requireText(scope, prop, value));
  if (withoutTokens(text).length > 255) throw invalid(scope, prop, text, 'is too long', 'use at most 255 characters');
  return text;
}

/** Checks a name or a UUID, and returns it unescaped. The provider takes anything but a lower-case UUID for a name. */
export function nameOrId(scope: IConstruct, prop: string, value: string): string {
  const text = requireText(scope, prop, value);
  return isUuid(text) ? text.toLowerCase() : requireSendable(scope, prop, text);
}

/**
 * Checks an offering as `nameOrId` does, and refuses a misspelt stock name. A miscased name applies once, and then
 * differs from the server's spelling in every plan.
 */
export function offering(scope: IConstruct, prop: string, value: string): string {
  const text = nameOrId(scope, prop, value);
  const stock = STOCK_BY_FOLDED_NAME.get(fold(text));
  if (stock !== undefined && stock !== text) {
    const cure = `write "${stock}", or give the UUID if your cloud really spells it so`;
    throw invalid(scope, prop, value, 'is a misspelt stock offering, so no plan would ever settle', cure);
  }
  return text;
}

/** Refuses anything but a UUID or a token, and returns it escaped. */
export function uuid(scope: IConstruct, prop: string, value: string, cure: string): string {
  const text = nameOrId(scope, prop, value);
  if (!isUuid(text) && !Token.isUnresolved(text)) throw invalid(scope, prop, value, 'is not a UUID', cure);
  return literal(text);
}

/** Refuses anything but an IPv4 address or a token. The result is not yet escaped. */
export function ipAddress(scope: IConstruct, prop: string, value: string): string {
  const text = requireText(scope, prop, value);
  if (!hasToken(text)) checked(scope, prop, value, () => parseAddress(text));
  return text;
}

/** Checks and returns the `name` prop, or else the default name. The result is not yet escaped. */
export function cloudName(scope: IConstruct, name: string | undefined, fallback = defaultName(scope)): string {
  const text = requireSendable(scope, 'name', requireText(scope, 'name', name ?? fallback));
  // The limit leaves room for the suffixes of dependent objects within the server's 255 characters.
  if (text.length > 200) throw invalid(scope, 'name', text, 'is too long', 'give a name of at most 200 characters');
  return text;
}

/**
 * Makes postconditions that stop an apply when CloudStack spells a name differently from the code. The provider stores
 * the server's spelling, so the next plan would replace or restart the resource and all that stands on it.
 *
 * @param names for each attribute, the prop that sets it and its unescaped value
 */
export function spellingConditions(
  scope: IConstruct,
  names: Record<string, [prop: string, value: string | undefined]>,
): TerraformCondition[] | undefined {
  const conditions = Object.entries(names).flatMap(([attribute, [prop, value]]) => {
    const wanted = value === undefined || isUuid(value) ? undefined : operand(value);
    return wanted === undefined
      ? []
      : [{
          condition: `\${self.${attribute} == ${wanted}}`,
          errorMessage: `${literal(scope.node.path)}: CloudStack spells this ${prop} "\${self.${attribute}}"; `
            + 'write exactly that, or no plan will ever settle.',
        }];
  });
  return conditions.length > 0 ? conditions : undefined;
}
