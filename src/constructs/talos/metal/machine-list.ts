import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { contains, parseAddress } from '../../../analysis/values/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { checked, invalid, requirePlainText, requireText } from '../../core/errors';
import { optionalList, requireObject } from '../../core/shapes';
import { ClusterSettings } from '../config/cluster-settings';
import { TalosMetalMachineOptions, TalosMetalClusterProps } from './metal-options';

const HOST_NAME = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;

export interface MachineList {
  readonly controlPlanes: TalosMetalMachineOptions[];
  readonly workers: TalosMetalMachineOptions[];
  readonly apiAddress: string;
}

function checkedAddress(cluster: Construct, prop: string, value: string, settings: ClusterSettings): string {
  const text = requireText(cluster, prop, value);
  if (Token.isUnresolved(text)) return text;
  const address = checked(cluster, prop, value, () => parseAddress(text));
  for (const key of ['podCidr', 'serviceCidr'] as const) {
    const { range } = cidrProp(cluster, key, settings[key]);
    if (range && contains(range, { first: address, last: address })) {
      throw invalid(cluster, prop, value, `lies in ${key} (${settings[key]})`, `set ${key} to a free range`);
    }
  }
  return text;
}

/** The machines, with names and addresses that are valid and differ. */
export function machineList(cluster: Construct, props: TalosMetalClusterProps, settings: ClusterSettings): MachineList {
  const owners = new Map<string, string>();
  const unique = (prop: string, value: string): string => {
    const owner = owners.get(value);
    if (owner) throw invalid(cluster, prop, value, `is the same as ${owner}`, 'give each machine its own');
    owners.set(value, prop);
    return value;
  };
  const [controlPlanes, workers] = (['controlPlanes', 'workers'] as const).map((list) =>
    optionalList(cluster, list, props[list]).map((machine, index) => {
      const at = `${list}[${index}]`;
      const name = requirePlainText(cluster, `${at}.name`, requireObject(cluster, at, machine).name);
      if (!HOST_NAME.test(name)) {
        const cure = 'use at most 63 lower-case letters, digits and inner hyphens';
        throw invalid(cluster, `${at}.name`, name, 'is not a host name', cure);
      }
      const address = checkedAddress(cluster, `${at}.address`, machine.address, settings);
      return { ...machine, name: unique(`${at}.name`, name), address: unique(`${at}.address`, address) };
    }));

  const count = controlPlanes.length;
  if (count % 2 === 0) {
    const problem = 'must list an odd number of machines, so that etcd has a majority';
    throw invalid(cluster, 'controlPlanes', count, problem, `list ${count + 1}`);
  }
  if (props.apiAddress === undefined && count > 1) {
    const cure = 'give the address of a balancer, a shared address, or that of one control plane';
    throw invalid(cluster, 'apiAddress', undefined, 'is needed with several control planes', cure);
  }
  const apiAddress = checkedAddress(cluster, 'apiAddress', props.apiAddress ?? controlPlanes[0].address, settings);
  return { controlPlanes, workers, apiAddress };
}
