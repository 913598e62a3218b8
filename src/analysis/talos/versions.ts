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

export function parseTalosVersion(text: string): Version {
  const version = parseVersion(text, 'v1.13.9');
  if (!(version.minor in KUBERNETES_BY_TALOS)) {
    const known = Object.keys(KUBERNETES_BY_TALOS);
    throw new InputError('is not a Talos release that this library knows', `use 1.${known[0]} to 1.${known.at(-1)}`);
  }
  return version;
}

/** Neither the provider nor `talosctl validate` checks this. */
export function parseKubernetesVersion(text: string, talos: Version): Version {
  const version = parseVersion(text, '1.35.0');
  const [oldest, newest] = KUBERNETES_BY_TALOS[talos.minor];
  if (version.minor < oldest || version.minor > newest) {
    throw new InputError(`is not supported by Talos 1.${talos.minor}`, `use 1.${oldest} to 1.${newest}`);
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
