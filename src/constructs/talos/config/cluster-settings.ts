import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { Fault } from '../../../analysis/talos/fault';
import { overlapFaults, sizeFaults } from '../../../analysis/talos/ranges';
import { cidrProp } from '../../core/cidr-prop';
import { checked, invalid, requireInteger, requirePlainText, requireText } from '../../core/errors';
import { defaultName } from '../../core/names';
import { optionalFlag } from '../../core/shapes';
import { TalosClusterOptions } from './cluster-options';
import { imageFactory } from './image-factory';
import {
  birthContract, parseContract, parseKubernetesVersion, parseTalosVersion, SCHEMATIC_WITHOUT_EXTENSIONS,
} from '../../../analysis/talos/versions';

const DNS_NAME = /^(?=.{1,253}$)([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)*[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/;

/** Addresses that the nodes use, which pods and Services must keep out of. */
export interface NodeRange {
  /** What an error calls the range. */
  readonly label: string;
  readonly text: string;
}

/** `TalosClusterOptions`, checked and with its defaults. No string is escaped yet. */
export interface ClusterSettings {
  readonly name: string;
  /** The Talos release, with a leading "v". */
  readonly talosVersion: string;
  /** The Kubernetes release, without a leading "v". */
  readonly kubernetesVersion: string;
  readonly birthContract: string;
  readonly chosenContract?: string;
  readonly schematic: string;
  /** Where CloudStack downloads the Image Factory's disk images. */
  readonly factoryOrigin: string;
  readonly installerImage: string;
  readonly apiDnsName?: string;
  readonly podCidr: string;
  readonly serviceCidr: string;
  readonly nodeRanges: NodeRange[];
  readonly secretsFile?: string;
  readonly deletionProtection: boolean;
  readonly readyTimeoutSeconds: number;
}

/** Lower-cases and checks a plain string. A token passes as it is. */
function lowerCased(
  scope: Construct, prop: string, value: string, shape: RegExp, problem: string, cure: string,
): string {
  const text = requireText(scope, prop, value);
  if (Token.isUnresolved(text)) return text;
  if (!shape.test(text.toLowerCase())) throw invalid(scope, prop, value, problem, cure);
  return text.toLowerCase();
}

function clusterRanges(scope: Construct, options: TalosClusterOptions, nodes: NodeRange[]): [string, string] {
  const pods = cidrProp(scope, 'podCidr', options.podCidr ?? '10.244.0.0/16').text;
  const services = cidrProp(scope, 'serviceCidr', options.serviceCidr ?? '10.96.0.0/12').text;
  const taken = nodes.map(({ label, text }): [string, string] => [label, text]);
  const refuse = (prop: string, text: string, [fault]: Fault[]): void => {
    if (fault) throw invalid(scope, prop, text, fault.problem, fault.cure);
  };
  refuse('podCidr', pods, overlapFaults('podCidr', pods, taken));
  refuse('serviceCidr', services, overlapFaults('serviceCidr', services, [...taken, ['podCidr', pods]]));
  refuse('podCidr', pods, sizeFaults('podCidr', pods, 0));
  return [pods, services];
}

/** @param platform Talos's name for the platform, as in the installer image */
export function clusterSettings(
  scope: Construct, options: TalosClusterOptions, platform: string, nodeRanges: NodeRange[],
): ClusterSettings {
  const parsed = <T>(prop: string, value: string, parse: (text: string) => T): T =>
    checked(scope, prop, value, () => parse(requirePlainText(scope, prop, value)));
  const allowNewer = optionalFlag(scope, 'allowNewerVersions', options.allowNewerVersions) ?? false;
  const talos = parsed('talosVersion', options.talosVersion, (text) => parseTalosVersion(text, allowNewer));
  const kubernetes = parsed('kubernetesVersion', options.kubernetesVersion,
    (text) => parseKubernetesVersion(text, talos, allowNewer));
  const schematic = lowerCased(scope, 'schematic', options.schematic ?? SCHEMATIC_WITHOUT_EXTENSIONS, /^[0-9a-f]{64}$/,
    'is not a schematic id', 'copy its 64 hexadecimal digits from the Image Factory');
  const factory = imageFactory(scope, options.imageFactoryUrl);
  const installer = `${factory.registry}/${platform}-installer/${schematic}:v${talos.text}`;
  const [podCidr, serviceCidr] = clusterRanges(scope, options, nodeRanges);
  const { apiDnsName, configContract, secretsFile } = options;

  return {
    name: requirePlainText(scope, 'name', options.name ?? defaultName(scope)),
    talosVersion: `v${talos.text}`,
    kubernetesVersion: kubernetes.text,
    birthContract: birthContract(talos),
    chosenContract: configContract === undefined
      ? undefined
      : parsed('configContract', configContract, (text) => parseContract(text, talos)),
    schematic,
    factoryOrigin: factory.origin,
    installerImage: requireText(scope, 'installerImage', options.installerImage ?? installer),
    apiDnsName: apiDnsName === undefined
      ? undefined
      : lowerCased(scope, 'apiDnsName', apiDnsName, DNS_NAME, 'is not a DNS name', 'give it with no scheme or port'),
    podCidr,
    serviceCidr,
    nodeRanges,
    secretsFile: secretsFile === undefined ? undefined : requireText(scope, 'secretsFile', secretsFile),
    deletionProtection: optionalFlag(scope, 'deletionProtection', options.deletionProtection) ?? true,
    readyTimeoutSeconds: requireInteger(scope, 'readyTimeoutSeconds', options.readyTimeoutSeconds ?? 600, 1, 86_400),
  };
}
