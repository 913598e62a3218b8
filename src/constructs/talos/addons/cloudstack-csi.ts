import { Fn } from 'cdktf';
import { isUuid, nameOrId } from '../../cloudstack/references';
import { invalid } from '../../core/errors';
import { hasToken } from '../../core/literal';
import type { HelmChart } from './helm-chart';
import { chartOptions } from './chart';
import { CloudStackAddOnOptions, openCloudStackAddOn } from './cloudstack-account';
import type { Layer } from './layer';
import { objectsChart } from './objects-chart';
import { storageClass, StorageClassOptions } from './storage-class';

/** Settings of the CloudStack CSI driver. */
export interface CloudStackCsiOptions extends CloudStackAddOnOptions {
  /** UUID of a disk offering with shared storage and a custom size. */
  readonly diskOfferingId: string;

  /**
   * The storage class.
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

export function installCloudStackCsi(layer: Layer, options: CloudStackCsiOptions): HelmChart {
  const { scope, settings, keys } = openCloudStackAddOn(layer, 'CloudStackCsi', options);
  const offering = nameOrId(scope, 'diskOfferingId', options.diskOfferingId);
  if (!isUuid(offering) && !hasToken(offering)) {
    throw invalid(scope, 'diskOfferingId', offering, 'is not a UUID', "copy the offering's id from CloudStack");
  }
  const { name, annotations, reclaimPolicy } = storageClass(scope, layer.cluster, 'cloudstack', options.storageClass);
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
  const classes = layer.install(scope, 'cloudstack-storage-class', objectsChart(scope), {
    stage: 'storage', defaults: () => ({ objects, namespace: CHART.namespace }),
  });

  // The driver reads its keys only at start, and the chart does not restart it when they change.
  const restart = { podAnnotations: { 'checksum/keys': Fn.sha256(Fn.join(' ', [options.apiKey, options.secretKey])) } };
  return layer.install(scope, 'cloudstack-csi', chartOptions(scope, CHART, options, classes), {
    stage: 'storage',
    defaults: () => ({
      secret: { create: true },
      cloudConfigData: { global: settings },
      // Each replica insists on a control plane of its own.
      controller: { replicaCount: Math.min(2, layer.parts.controlPlaneIps.length) },
      // The other sources mount folders that Talos lacks. Without one, the driver finds its machine by name.
      node: { metadataSource: 'none' },
      // It would make a class of every offering, outside Terraform's knowledge.
      syncer: { enabled: false },
    }),
    secrets: { cloudConfigData: { global: keys }, controller: restart, node: restart },
  });
}
