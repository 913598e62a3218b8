import { Fn } from 'cdktf';
import { isUuid, nameOrId } from '../../cloudstack/references';
import { invalid } from '../../core/errors';
import { hasToken } from '../../core/literal';
import type { AddOnScope } from './add-on';
import { chartOptions } from './chart';
import { cloudStackAccount, CloudStackAddOnOptions } from './cloudstack-account';
import { AddOnStage } from './order';
import { objectsChart } from './objects-chart';
import { storageClass, StorageClassOptions } from './storage-class';

/** Settings of the CloudStack CSI driver. */
export interface CloudStackCsiOptions extends CloudStackAddOnOptions {
  /** UUID of a disk offering with shared storage and a custom size. */
  readonly diskOfferingId: string;

  /**
   * The settings of the driver's storage class.
   * @default - the default class, named "cloudstack", whose volumes outlive their claims
   */
  readonly storageClass?: StorageClassOptions;
}

const CHART = {
  chart: 'cloudstack-csi',
  repository: 'https://leaseweb.github.io/cloudstack-csi-driver',
  version: '2.6.1',
  namespace: 'kube-system',
};
const DRIVER = 'csi.cloudstack.apache.org';

export function installCloudStackCsi(scope: AddOnScope, options: CloudStackCsiOptions): void {
  const { settings, keys } = cloudStackAccount(scope, options);
  const offering = nameOrId(scope, 'diskOfferingId', options.diskOfferingId);
  if (!isUuid(offering) && !hasToken(offering)) {
    throw invalid(scope, 'diskOfferingId', offering, 'is not a UUID', "copy the offering's id from CloudStack");
  }
  const { name, annotations, reclaimPolicy } = storageClass(scope, 'cloudstack', options.storageClass);
  const objects = [{
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name, annotations },
    provisioner: DRIVER,
    parameters: { [`${DRIVER}/disk-offering-id`]: offering },
    reclaimPolicy,
    volumeBindingMode: 'WaitForFirstConsumer',
    allowVolumeExpansion: true,
  }];
  const classes = scope.addHelmChart('cloudstack-storage-class', AddOnStage.STORAGE, {
    ...objectsChart(scope), defaultValues: { objects, namespace: CHART.namespace },
  });

  // The driver reads its keys only at start, and the chart does not restart it when they change.
  const restart = { podAnnotations: { 'checksum/keys': Fn.sha256(Fn.join(' ', [options.apiKey, options.secretKey])) } };
  scope.addHelmChart('cloudstack-csi', AddOnStage.STORAGE, {
    ...chartOptions(scope, CHART, options, classes),
    defaultValues: {
      secret: { create: true },
      cloudConfigData: { global: settings },
      // Each replica insists on a control plane of its own.
      controller: { replicaCount: Math.min(2, scope.controlPlaneIps.length) },
      // The other sources mount folders that Talos lacks. Without one, the driver finds its machine by name.
      node: { metadataSource: 'none' },
      // It would make a class of every offering, outside Terraform's knowledge.
      syncer: { enabled: false },
    },
    secretValues: { cloudConfigData: { global: keys }, controller: restart, node: restart },
  });
}
