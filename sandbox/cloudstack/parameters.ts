import { ApiError, ParameterError } from './errors';
import type { Params } from './types';
import recorded from './user-api.json';

type Parameter = [type: string, required: boolean, length: number];

/** What a 4.22.1.0 server's `listApis` told a User about each command that the stand-in has. */
export const USER_API = recorded as unknown as Record<string, { async: boolean; params: Record<string, Parameter> }>;

/** Ids that the server's source marks as added after version 3. It takes a malformed one for none at all. */
const LENIENT_IDS: Record<string, string[]> = {
  createKubernetesCluster: ['cniconfigurationid'],
  createNetwork: ['associatednetworkid'],
  createVpnCustomerGateway: ['projectid'],
  createVpnGateway: ['ipaddressid'],
  deployVirtualMachine: ['volumeid', 'snapshotid', 'userdataid', 'overridediskofferingid'],
  listDiskOfferings: ['zoneid', 'volumeid', 'storageid', 'virtualmachineid'],
  listFirewallRules: ['networkid'],
  listNetworkOfferings: ['domainid'],
  listNetworks: ['associatednetworkid'],
  listPortForwardingRules: ['networkid'],
  listPublicIpAddresses: ['networkid'],
  listServiceOfferings: ['zoneid', 'templateid', 'vgpuprofileid'],
  listTemplates: ['parenttemplateid', 'oscategoryid', 'extensionid'],
  listVPCOfferings: ['domainid', 'zoneid'],
  listVirtualMachines: [
    'serviceofferingid', 'backupofferingid', 'securitygroupid', 'autoscalevmgroupid', 'userdataid', 'extensionid',
  ],
  listVolumes: ['serviceofferingid', 'diskofferingid'],
  registerTemplate: ['extensionid'],
  startVirtualMachine: ['hostid'],
  updateVirtualMachine: ['userdataid'],
};

const ID = /^([\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|-1)$/i;

/** `tags[0].key` belongs to the parameter `tags`. */
const nameOf = (key: string): string => key.replace(/\[.*/s, '');

export function parameterError(command: string, reason: string): ParameterError {
  return new ParameterError(`Unable to execute API command ${command.toLowerCase()} due to ${reason}`);
}

/** The provider takes this text to mean that the record is gone. */
export function unknownId(command: string, name: string, id: string): ParameterError {
  return parameterError(command, `invalid value. Invalid parameter ${name} value=${id} due to incorrect long value `
    + 'format, or entity does not exist or due to incorrect parameter annotation for the field in api cmd class.');
}

function isInteger(text: string, bits: number): boolean {
  return /^[+-]?\d+$/.test(text) && BigInt.asIntN(bits, BigInt(text)) === BigInt(text);
}

/** Returns whether the command gets to see the value. Any text is a boolean, and a list or a map has no limit. */
function checkValue(command: string, name: string, value: string, [type, required, length]: Parameter): boolean {
  if (required && value === '') throw new ParameterError(`Invalid value provided for API arg: ${name}`, 4350);
  if (type === 'string' && value.length > length) {
    throw parameterError(command, `invalid value. Value greater than max allowed length ${length} for param: ${name}`);
  }
  if (type === 'integer' && value.trim() === '') return false;
  if ((type === 'integer' || type === 'long') && !isInteger(value, type === 'long' ? 64 : 32)) {
    throw parameterError(command, `invalid value ${value} for parameter ${name}`);
  }
  if (type !== 'uuid' || ID.test(value)) return true;
  if (LENIENT_IDS[command]?.includes(name)) return false;
  throw unknownId(command, name, value);
}

/**
 * The server's answer to a command that the caller's role may not use. The stand-in also gives it for any command that
 * it lacks, although the server answers 401 to a name that it has never heard of.
 */
export function unavailable(command: string, account: string): ApiError {
  const message = `The API [${command}] does not exist or is not available for the account ${account}.`;
  return new ApiError(message, 432, 9999);
}

/**
 * Checks a call as the server does before it runs one, and returns the parameters that the command gets to see.
 * The server ignores a parameter that it does not know. An administrator's own commands have no recorded list.
 */
export function acceptParameters(command: string, sent: Params): Params {
  if (!Object.hasOwn(USER_API, command)) return sent;
  const accepted: Params = {};
  for (const [name, parameter] of Object.entries(USER_API[command].params)) {
    const keys = Object.keys(sent).filter((key) => nameOf(key) === name);
    if (parameter[1] && keys.length === 0) throw parameterError(command, `missing parameter ${name}`);
    for (const key of keys) if (checkValue(command, name, sent[key], parameter)) accepted[key] = sent[key];
  }
  return accepted;
}
