import { ITerraformDependable } from 'cdktf';
import { IConstruct } from 'constructs';
import { cidrProp } from '../core/cidr-prop';
import { checked, invalid, requireText } from '../core/errors';
import { hasToken, literal } from '../core/literal';
import { optionalList, requireObject } from '../core/shapes';
import { checkStaticAddress } from '../../analysis/maas/address-plan';
import { claim, requirePattern } from './checks';
import { MaasDeploymentOptions } from './deployment-options';
import { MaasNetwork } from './network';

/** An interface as both of the provider's resources take it. */
export interface Nic {
  readonly name: string;
  readonly subnetCidr: string;
  readonly ipAddress?: string;
}

/** Checks a machine's interfaces, and returns them with all that the machine has to wait for. */
export function interfacesOf(
  scope: IConstruct, props: MaasDeploymentOptions,
): { nics: Nic[]; dependsOn?: ITerraformDependable[] } {
  const waits = new Set(props.dependsOn);
  const names = new Set<string>();
  const nics = optionalList(scope, 'networkInterfaces', props.networkInterfaces).map((given, index): Nic => {
    const at = `networkInterfaces[${index}]`;
    const { network, subnetCidr, privateIp } = requireObject(scope, at, given);
    const name = requirePattern(scope, `${at}.name`, given.name, /^[\w.-]{1,15}$/, 'use a name such as eth0');
    if (names.has(name)) throw invalid(scope, `${at}.name`, name, 'is given twice', 'name each interface once');
    names.add(name);
    if (subnetCidr === undefined ? !(network instanceof MaasNetwork) : network !== undefined) {
      throw invalid(scope, at, name, 'needs one subnet', 'give either a MaasNetwork as network, or subnetCidr');
    }
    if (network) waits.add(network.ready);
    const cidr = cidrProp(scope, `${at}.subnetCidr`, network?.cidr ?? subnetCidr as string);
    if (privateIp === undefined) return { name, subnetCidr: literal(cidr.text) };

    const address = requireText(scope, `${at}.privateIp`, privateIp);
    if (!hasToken(address)) {
      const plan = network?._plan ?? { subnet: cidr.range };
      checked(scope, `${at}.privateIp`, address, () => checkStaticAddress(plan, address));
      claim(scope, props, 'privateIp', address, 'give each interface an address of its own');
    }
    return { name, subnetCidr: literal(cidr.text), ipAddress: literal(address) };
  });
  return { nics, dependsOn: waits.size > 0 ? [...waits] : undefined };
}
