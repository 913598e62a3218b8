import { Lazy } from 'cdktf';
import { AddOnScope, AddOnStage, HelmChartOptions, IClusterAddOn, Port, TalosPatch } from 'cdktf-sovereign';

/** The Image Factory's id for Talos with iscsi-tools and util-linux-tools, without which Longhorn does not start. */
export const LONGHORN_SCHEMATIC = '613e1592b2da41ae5e265e8789429f22e121aab91cb4deb6bc3c0b6262961245';

const NAMESPACE = 'longhorn-system';
const CHART = { chart: 'longhorn', repository: 'https://charts.longhorn.io', version: '1.12.1' };
const NFS = Port.tcp(2049);

export interface LonghornOptions {
  /** The IPv4 address of an NFS server, and the path of an export on it, which gets a backup every night. */
  readonly backups: { server: string; path: string };
  /** The folder under /var in which each node keeps its replicas. */
  readonly dataPath?: string;
  /** Whether Terraform refuses to uninstall Longhorn, which would delete every volume. It does by default. */
  readonly deletionProtection?: boolean;
  /** A mirror or another version of the chart, and values of your own. */
  readonly chart?: HelmChartOptions;
}

/** Replicated volumes on the nodes' own disks, as the cluster's default storage class. */
export class Longhorn implements IClusterAddOn {
  constructor(private readonly options: LonghornOptions) {}

  public install(scope: AddOnScope): void {
    const { backups, dataPath = '/var/lib/longhorn', deletionProtection = true, chart = CHART } = this.options;

    // Talos runs the kubelet in a container, which sees only the folders that are mounted into it.
    const mount = { source: dataPath, destination: dataPath, type: 'bind', options: ['bind', 'rshared', 'rw'] };
    scope.addPatch(TalosPatch.fromObject({ machine: { kubelet: { extraMounts: [mount] } } }));
    scope.fixAtBirth('dataPath', dataPath, 'the replicas of existing volumes are in the old folder');
    scope.allowEgress(`${backups.server}/32`, NFS, 'Longhorn backups');

    // A pool may be added after this add-on, so the workers are counted at synth.
    const replicas = Lazy.anyValue({ produce: () => Math.min(3, scope.workerCount || scope.controlPlaneIps.length) });
    scope.addPrivilegedNamespace(NAMESPACE, AddOnStage.STORAGE);
    scope.addHelmChart('longhorn', AddOnStage.STORAGE, {
      ...chart,
      namespace: NAMESPACE,
      deletionProtection,
      defaultValues: {
        persistence: { defaultClassReplicaCount: replicas, reclaimPolicy: 'Retain' },
        // Without the flag, the chart's own uninstall fails.
        defaultSettings: { defaultDataPath: dataPath, deletingConfirmationFlag: !deletionProtection },
        defaultBackupStore: { backupTarget: `nfs://${backups.server}:${backups.path}` },
      },
    });

    // This kind is defined by the chart, so it goes in at a later stage.
    scope.addManifest('backups', AddOnStage.SERVICE, {
      namespace: NAMESPACE,
      objects: [{
        apiVersion: 'longhorn.io/v1beta2',
        kind: 'RecurringJob',
        metadata: { name: 'nightly' },
        spec: { name: 'nightly', task: 'backup', cron: '0 2 * * *', groups: ['default'], retain: 7, concurrency: 1 },
      }],
    });
  }
}
