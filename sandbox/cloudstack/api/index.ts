import type { Commands } from '../command';
import { aclCommands } from './acl';
import { addressCommands } from './address';
import { affinityCommands } from './affinity';
import { balancerCommands } from './balancer';
import { capabilityCommands } from './capabilities';
import { diskCommands } from './disk';
import { firewallCommands } from './firewall';
import { forwardCommands } from './forward';
import { instanceCommands } from './instance';
import { keyCommands } from './keys';
import { kubernetesCommands } from './kubernetes';
import { limitCommands } from './limits';
import { lookupCommands } from './lookups';
import { networkCommands } from './network';
import { operatorCommands } from './operator';
import { securityGroupCommands } from './security-group';
import { tagCommands } from './tags';
import { templateCommands } from './template';
import { vpcCommands } from './vpc';
import { vpnCommands } from './vpn';

export const COMMANDS: Commands = {
  ...aclCommands,
  ...addressCommands,
  ...affinityCommands,
  ...balancerCommands,
  ...capabilityCommands,
  ...diskCommands,
  ...firewallCommands,
  ...forwardCommands,
  ...instanceCommands,
  ...keyCommands,
  ...kubernetesCommands,
  ...lookupCommands,
  ...limitCommands,
  ...networkCommands,
  ...operatorCommands,
  ...securityGroupCommands,
  ...tagCommands,
  ...templateCommands,
  ...vpcCommands,
  ...vpnCommands,
};
