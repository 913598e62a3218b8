import * as semver from 'semver';
import {
  parseKubernetesVersion, parseVersion, SCHEMATIC_WITHOUT_EXTENSIONS, Version,
} from '../../analysis/talos/versions';
import { CliError } from '../command';
import type { Installed } from './talosctl';

export interface Wanted {
  readonly talosVersion: string;
  readonly kubernetesVersion: string;
  readonly installerImage: string;
}

/** The two records of a cluster's Kubernetes version. They differ while an upgrade is unfinished. */
export interface Recorded {
  readonly running: string;
  readonly target: string;
}

function versionOf(subject: string, text: string): Version {
  try {
    return parseVersion(text, '');
  } catch {
    throw new CliError(`${subject} "${text}", which is not a release`);
  }
}

function requireOneStep(subject: string, prop: string, from: string, to: string): void {
  const [old, next] = [versionOf(subject, from), versionOf(`${prop} is`, to)];
  if (semver.lt(next.text, old.text)) {
    throw new CliError(`${subject} ${from}, so ${to} would be a downgrade; set ${prop} to ${from} or later`);
  }
  if (next.minor > old.minor + 1) {
    throw new CliError(`${subject} ${from}, so ${to} would skip a minor version; `
      + `set ${prop} to the newest 1.${old.minor + 1} release first`);
  }
}

function contentsOf(image: string): Partial<Installed> {
  const [reference] = image.split('@');
  return {
    version: /:(v\d+\.\d+\.\d+(-(alpha|beta|rc)\.\d+)?)$/.exec(reference)?.[1],
    schematic: /\/([0-9a-f]{64})(:|$)/.exec(reference)?.[1],
  };
}

/** Refuses an upgrade that cannot end well, before it touches any node. */
export function checkUpgrade(wanted: Wanted, recorded: Recorded, nodes: Map<string, Installed>): void {
  const { talosVersion, kubernetesVersion, installerImage } = wanted;
  const { version = talosVersion } = contentsOf(installerImage);
  if (version !== talosVersion) {
    throw new CliError(`installerImage is ${installerImage}, but talosVersion is ${talosVersion}; make them agree`);
  }
  for (const [name, installed] of nodes) {
    requireOneStep(`${name} runs Talos`, 'talosVersion', installed.version, talosVersion);
  }
  requireOneStep('the cluster runs Kubernetes', 'kubernetesVersion', recorded.running, kubernetesVersion);
  requireOneStep('some nodes may run Kubernetes', 'kubernetesVersion', recorded.target, kubernetesVersion);
  try {
    // Talos goes first, so it has to carry the old Kubernetes for a while.
    parseKubernetesVersion(recorded.running, versionOf('talosVersion is', talosVersion), true);
  } catch {
    throw new CliError(`Talos ${talosVersion} does not support the running Kubernetes ${recorded.running}; `
      + 'upgrade Kubernetes first, with talosVersion left as it was');
  }
}

/** An older talosctl would upgrade the nodes, and then refuse to upgrade Kubernetes on them. */
export function checkTalosctl({ talosVersion }: Wanted, minor: number): void {
  const wanted = versionOf('talosVersion is', talosVersion).minor;
  if (minor < wanted) {
    throw new CliError(`talosctl is 1.${minor}, which is too old for Talos ${talosVersion}; `
      + `install talosctl 1.${wanted} or later, or give its path with --talosctl`);
  }
}

/** An installer that names no schematic can be told only by its version. */
export function isCurrent({ talosVersion, installerImage }: Wanted, installed: Installed): boolean {
  const { schematic } = contentsOf(installerImage);
  return installed.version === talosVersion
    && (schematic === undefined || schematic === (installed.schematic ?? SCHEMATIC_WITHOUT_EXTENSIONS));
}
