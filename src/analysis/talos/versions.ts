import { InputError } from '../values/input-error';

export interface Version {
  readonly minor: number;
  /** The whole version, without a leading "v". */
  readonly text: string;
}

/** For each Talos 1.x that runs on CloudStack, its oldest and newest Kubernetes 1.x. */
const KUBERNETES_BY_TALOS: Record<number, [oldest: number, newest: number]> = {
  8: [26, 31],
  9: [27, 32],
  10: [28, 33],
  11: [29, 34],
  12: [30, 35],
  13: [31, 36],
  14: [32, 37],
};

export const SCHEMATIC_WITHOUT_EXTENSIONS = '376567988ad370138ad8b2698212367b8edcb69b5fd68c80be1f2ec7d603b4ba';

/** The newest configuration format that provider 0.11.0 can write. A newer Talos reads it too. */
const NEWEST_CONTRACT = 13;

export function parseVersion(text: string, example: string): Version {
  const match = /^v?(1\.(0|[1-9]\d*)\.(?:0|[1-9]\d*)(?:-(?:alpha|beta|rc)\.(?:0|[1-9]\d*))?)$/i.exec(text);
  if (!match) throw new InputError('is not a full 1.x version', `write all three parts, such as ${example}`);
  return { text: match[1].toLowerCase(), minor: Number(match[2]) };
}

const KNOWN_TALOS = Object.keys(KUBERNETES_BY_TALOS).map(Number);
const [OLDEST_TALOS, NEWEST_TALOS] = [Math.min(...KNOWN_TALOS), Math.max(...KNOWN_TALOS)];
const WAY_PAST = ', or check Talos\'s support matrix and set allowNewerVersions: true';

export function parseTalosVersion(text: string, allowNewer: boolean): Version {
  const version = parseVersion(text, 'v1.13.9');
  const isNewer = version.minor > NEWEST_TALOS;
  if (version.minor < OLDEST_TALOS || (isNewer && !allowNewer)) {
    const cure = `use 1.${OLDEST_TALOS} to 1.${NEWEST_TALOS}${isNewer ? WAY_PAST : ''}`;
    throw new InputError('is not a Talos release that this library knows', cure);
  }
  return version;
}

/** Checks that Talos supports this Kubernetes, which neither the provider nor `talosctl validate` does. */
export function parseKubernetesVersion(text: string, talos: Version, allowNewer: boolean): Version {
  const version = parseVersion(text, '1.35.0');
  const [oldest, newest] = KUBERNETES_BY_TALOS[Math.min(talos.minor, NEWEST_TALOS)];
  // Of an older Talos, it is certain that no later Kubernetes is supported.
  const mayBeNewer = talos.minor >= NEWEST_TALOS && version.minor > newest;
  if (version.minor < oldest || (version.minor > newest && !(mayBeNewer && allowNewer))) {
    const cure = `use 1.${oldest} to 1.${newest}${mayBeNewer ? WAY_PAST : ''}`;
    throw new InputError(`is not supported by Talos 1.${talos.minor}`, cure);
  }
  return version;
}

/** The configuration format for a cluster born on this Talos. */
export function birthContract(talos: Version): string {
  return `v1.${Math.min(talos.minor, NEWEST_CONTRACT)}`;
}

export function parseContract(text: string, talos: Version): string {
  const minor = /^v?1\.(0|[1-9]\d*)(\.\d+)?$/i.exec(text)?.[1];
  if (minor === undefined || Number(minor) > Math.min(talos.minor, NEWEST_CONTRACT)) {
    throw new InputError('is not a format that this Talos and provider know', `use ${birthContract(talos)} or older`);
  }
  return `v1.${minor}`;
}
