import { Lazy } from 'cdktf';
import { Construct } from 'constructs';
import { Port } from '../../cloudstack/network/port';
import { invalid, requireText } from '../../core/errors';
import { hasToken } from '../../core/literal';
import { optionalList } from '../../core/shapes';
import type { AddOnScope } from './add-on';
import { AddOnOptions, chartOptions, neededSecret } from './chart';
import { openEgress } from './egress';
import { AddOnStage } from './order';
import { objectsChart, secretObject } from './objects-chart';
import { storageClass, StorageClassOptions } from './storage-class';

/** Settings of the Ceph RBD CSI driver. */
export interface CephCsiOptions extends AddOnOptions {
  /** The id of the Ceph cluster, as `ceph fsid` prints it. */
  readonly clusterId: string;

  /** The monitors, each as `host` or `host:port`. */
  readonly monitors: string[];

  /** The RBD pool for new volumes. */
  readonly pool: string;

  /** The Ceph user, without `client.`. */
  readonly userId: string;

  /** The Ceph user's key, as the value of a sensitive `TerraformVariable`. A literal is refused. */
  readonly userKey: string;

  /**
   * The settings of the driver's storage class.
   * @default - the default class, named "ceph-rbd", whose volumes outlive their claims
   */
  readonly storageClass?: StorageClassOptions;

  /**
   * The ranges of the monitors and OSDs. A network that filters egress needs them, and gets Ceph's usual ports opened.
   * @default - none
   */
  readonly egressCidrs?: string[];
}

const CHART = {
  chart: 'ceph-csi-rbd', repository: 'https://ceph.github.io/csi-charts', version: '3.12.2', namespace: 'ceph-csi',
};
const SECRET = 'csi-rbd-secret';

function shaped(scope: Construct, prop: string, value: string, shape: RegExp, cure: string): string {
  const text = requireText(scope, prop, value);
  if (!hasToken(text) && !shape.test(text)) throw invalid(scope, prop, value, 'is not as Ceph writes it', cure);
  return text;
}

/** Chart 3.12.2 writes some values into YAML bare, where a name such as 123 or "no" would stop being a string. */
function asString(name: string): string {
  return /^([-.\d][\w.]*|y|n|yes|no|on|off|true|false|null)$/i.test(name) ? `"${name}"` : name;
}

export function installCephCsi(scope: AddOnScope, options: CephCsiOptions): void {
  const clusterID = shaped(scope, 'clusterId', options.clusterId, /^[\w-]{1,36}$/, 'give what `ceph fsid` prints');
  const pool = shaped(scope, 'pool', options.pool, /^[\w.-]+$/, 'give a name from `ceph osd pool ls`');
  const userID = shaped(scope, 'userId', options.userId, /^(?!client\.)\S+$/, 'give the name without "client."');
  const userKey = neededSecret(scope, 'userKey', options.userKey);
  const monitors = optionalList(scope, 'monitors', options.monitors).map((monitor, index) =>
    shaped(scope, `monitors[${index}]`, monitor, /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i, 'write host or host:port'));
  if (monitors.length === 0) throw invalid(scope, 'monitors', options.monitors, 'is empty', 'list at least one');
  const classSettings = storageClass(scope, 'ceph-rbd', options.storageClass);
  const ports = [Port.tcp(3300), Port.tcp(6789), Port.tcpRange(6800, 7568)];
  openEgress(scope, { name: 'the Ceph cluster', cidrs: [], ports }, options.egressCidrs);

  const namespace = scope.addPrivilegedNamespace(CHART.namespace, AddOnStage.STORAGE);
  // The chart's own Secret would add a well-known encryption passphrase.
  const secret = scope.addHelmChart('ceph-csi-secret', AddOnStage.STORAGE, {
    ...objectsChart(scope),
    dependsOn: [namespace],
    defaultValues: { namespace: CHART.namespace },
    secretValues: secretObject(SECRET, { userID, userKey }),
  });
  scope.addHelmChart('ceph-csi-rbd', AddOnStage.STORAGE, {
    ...chartOptions(scope, CHART, options, namespace, secret),
    defaultValues: {
      csiConfig: [{ clusterID, monitors }],
      storageClass: { ...classSettings, create: true, clusterID: asString(clusterID), pool: asString(pool) },
      // Each replica needs a worker of its own, and some workers may be tainted.
      provisioner: { replicaCount: Lazy.anyValue({ produce: () => (scope.workerCount >= 3 ? 2 : 1) }) },
      // Volumes must mount on tainted nodes too. The metrics would listen on each node's own address.
      nodeplugin: { tolerations: [{ operator: 'Exists' }], httpMetrics: { enabled: false } },
      // Talos's /etc is read-only, so the folder for this mount cannot be made.
      selinuxMount: false,
    },
  });
}
