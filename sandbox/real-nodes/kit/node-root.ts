import * as fs from 'node:fs';
import * as path from 'node:path';
import type { ToolOptions } from '../../tools/cache';
import { type Parts, talosSources } from './parts';
import { Tree } from './tree';

/** What Talos mounts over, and so must exist in a root that is read-only. */
const MOUNT_POINTS = {
  folders: [
    '/dev', '/proc', '/sys', '/run', '/tmp', '/var', '/system/state', '/mnt', '/.extra', '/opt/containerd/bin',
    '/opt/containerd/lib', '/etc/cni/net.d', '/etc/cri/conf.d/hosts', '/etc/kubernetes/manifests', '/usr/lib/modules',
    '/usr/libexec/kubernetes', '/usr/local/lib/kubelet/credentialproviders', '/usr/share/spdx',
  ],
  inEtc: [
    'hostname', 'hosts', 'resolv.conf', 'machine-id', 'extensions.yaml', 'nfsmount.conf', 'os-release',
    'cri/conf.d/cri.toml', 'cri/conf.d/01-registries.part', 'cri/conf.d/20-customization.part',
    'cri/conf.d/base-spec.json', 'ssl/certs/ca-certificates.crt', 'iscsi/initiatorname.iscsi', 'nvme/hostid',
    'nvme/hostnqn', 'selinux/targeted/contexts/files/file_contexts',
  ],
};

/** The files of Talos's module that its own build puts in the root. */
const FROM_TALOS = {
  '/etc/containerd/config.toml': 'hack/containerd.toml',
  '/etc/cri/containerd.toml': 'hack/cri-containerd.toml',
  '/etc/cri/conf.d/00-base.part': 'hack/cri-plugin.part',
};

/** Lays out the root that machined expects, with Debian's and conda-forge's programs where Talos has its own. */
export async function assembleNodeRoot(dir: string, parts: Parts, options: ToolOptions): Promise<void> {
  const [talos, machinery] = await talosSources(options);
  const root = new Tree(dir);
  await root.addBase(parts.base);
  root.folders(...MOUNT_POINTS.folders);
  for (const name of MOUNT_POINTS.inEtc) root.write(`/etc/${name}`, '');
  for (const [name, source] of Object.entries(FROM_TALOS)) root.copy(name, path.join(talos, source));
  root.copy('/etc/os-release', path.join(machinery, 'version/os-release'));
  // This is how machined knows to leave the kernel, the disks and the clock alone.
  root.write('/usr/etc/in-container', '');

  const built = (name: string): string => path.join(parts.programs, name);
  root.copy('/usr/bin/init', built('machined'));
  root.link('/usr/sbin/init', '../bin/init');
  for (const name of ['containerd', 'containerd-shim-runc-v2']) root.copy(`/usr/bin/${name}`, built(name));
  root.copy('/usr/bin/runc', built('runc-wrapper'));
  root.copy('/usr/libexec/runc', path.join(parts.runc, 'bin/runc'));
  // conda's runc looks for libseccomp in ../lib.
  const seccomp = fs.readdirSync(path.join(parts.runc, 'lib')).filter((name) => /^libseccomp\.so\.\d+$/.test(name));
  for (const name of seccomp) root.copy(`/usr/lib/${name}`, path.join(parts.runc, 'lib', name));

  root.copy('/opt/cni/bin/flannel', built('flannel-cni'));
  for (const name of ['bridge', 'host-local', 'loopback', 'portmap']) {
    root.copy(`/opt/cni/bin/${name}`, path.join(parts.cni, 'usr/lib/cni', name));
  }
}
