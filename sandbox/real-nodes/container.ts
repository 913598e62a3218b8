import * as path from 'node:path';

/** kube-scheduler runs as user 65536, so the usual 65,536 ids are too few. */
export const IDS_PER_NODE = 100_000;

export const NAMESPACES = {
  user: 'user', pid: 'pid', mnt: 'mount', net: 'network', ipc: 'ipc', uts: 'uts', cgroup: 'cgroup',
};

/** In the order of their bits. */
export const CAPABILITIES = `CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER FSETID KILL SETGID SETUID SETPCAP LINUX_IMMUTABLE
  NET_BIND_SERVICE NET_BROADCAST NET_ADMIN NET_RAW IPC_LOCK IPC_OWNER SYS_MODULE SYS_RAWIO SYS_CHROOT SYS_PTRACE
  SYS_PACCT SYS_ADMIN SYS_BOOT SYS_NICE SYS_RESOURCE SYS_TIME SYS_TTY_CONFIG MKNOD LEASE AUDIT_WRITE AUDIT_CONTROL
  SETFCAP MAC_OVERRIDE MAC_ADMIN SYSLOG WAKE_ALARM BLOCK_SUSPEND AUDIT_READ PERFMON BPF CHECKPOINT_RESTORE`
  .split(/\s+/).map((name) => `CAP_${name}`);

export const WITHHELD = ['CAP_SYS_BOOT', 'CAP_SYS_TIME', 'CAP_SYS_MODULE', 'CAP_SYS_RAWIO'];

/** The folders that outlive a restart, as a machine's disk would. */
export const KEPT = ['/var', '/system/state', '/etc/cni', '/etc/kubernetes', '/usr/libexec/kubernetes', '/opt'];

/** Talos insists on setting these, which belong to the whole kernel. It is given plain files to write to. */
const INIT = `for name in kernel/panic kernel/pid_max vm/overcommit_memory fs/inotify/max_user_instances fs/aio-max-nr
do file=$(mktemp); cat /proc/sys/$name >$file; mount --bind $file /proc/sys/$name; done
exec /sbin/init`;

export interface Container {
  name: string;
  root: string;
  /** A folder that holds the node's own copy of each path in `bound`. */
  disk: string;
  bound: string[];
  /** The id on this machine of the node's root. */
  firstId: number;
  cgroup: string;
  /** Base64. Without any, Talos waits in maintenance mode. */
  userData: string;
}

/** The OCI runtime spec of a node. */
export function containerSpec({ name, root, disk, bound, firstId, cgroup, userData }: Container): object {
  const granted = CAPABILITIES.filter((capability) => !WITHHELD.includes(capability));
  const ids = [{ containerID: 0, hostID: firstId, size: IDS_PER_NODE }];
  const mount = (type: string, destination: string, ...options: string[]): object =>
    ({ type, source: type, destination, options });
  return {
    ociVersion: '1.2.0',
    hostname: name,
    root: { path: root, readonly: true },
    process: {
      args: ['sh', '-ec', INIT],
      cwd: '/',
      user: { uid: 0, gid: 0 },
      env: ['PATH=/usr/bin:/usr/sbin', 'PLATFORM=container', `USERDATA=${userData}`],
      capabilities: { bounding: granted, effective: granted, permitted: granted },
    },
    mounts: [
      mount('proc', '/proc'),
      mount('tmpfs', '/dev', 'mode=755'),
      mount('devpts', '/dev/pts', 'newinstance', 'ptmxmode=0666'),
      mount('tmpfs', '/dev/shm'),
      mount('mqueue', '/dev/mqueue'),
      mount('sysfs', '/sys'),
      mount('cgroup', '/sys/fs/cgroup'),
      ...['/run', '/system', '/tmp'].map((folder) => mount('tmpfs', folder, 'mode=755')),
      ...bound.map((destination) => (
        { type: 'bind', source: path.join(disk, destination), destination, options: ['bind'] }
      )),
    ],
    linux: {
      namespaces: Object.values(NAMESPACES).map((type) => ({ type })),
      uidMappings: ids,
      gidMappings: ids,
      cgroupsPath: cgroup,
    },
  };
}
