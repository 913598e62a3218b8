import { Construct } from 'constructs';
import { claimName } from '../../core/names';
import { optionalFlag, requireObject } from '../../core/shapes';
import { kubernetesName } from './helm-chart';

/** The storage class of a CSI driver. Kubernetes can change only `isDefault` in place; for more, change `name` too. */
export interface StorageClassOptions {
  /**
   * The name that claims give as their `storageClassName`.
   * @default - "cloudstack" or "ceph-rbd"
   */
  readonly name?: string;

  /**
   * Whether claims that name no class get this one. Only one class can be the default.
   * @default true
   */
  readonly isDefault?: boolean;

  /**
   * Whether a volume and its data outlive their claim.
   * @default true
   */
  readonly deletionProtection?: boolean;
}

export interface StorageClass {
  readonly name: string;
  readonly annotations: Record<string, string>;
  readonly reclaimPolicy: 'Retain' | 'Delete';
}

export function storageClass(scope: Construct, defaultName: string, options: StorageClassOptions = {}): StorageClass {
  const cluster = scope.node.scope!;
  requireObject(scope, 'storageClass', options);
  const name = kubernetesName(scope, 'storageClass.name', options.name ?? defaultName);
  const isDefault = optionalFlag(scope, 'storageClass.isDefault', options.isDefault) ?? true;
  const retain = optionalFlag(scope, 'storageClass.deletionProtection', options.deletionProtection) ?? true;
  claimName(scope, cluster, 'storageClass.name', name, 'choose another');
  if (isDefault) claimName(scope, cluster, 'storageClass.isDefault', 'true', 'set it to false for one of the two');
  return {
    name,
    annotations: { 'storageclass.kubernetes.io/is-default-class': `${isDefault}` },
    reclaimPolicy: retain ? 'Retain' : 'Delete',
  };
}
