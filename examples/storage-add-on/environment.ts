import { TerraformOutput, TerraformStack } from 'cdktf';
import { CloudStackConnection, MachineSize, SecureVpc, TalosCluster } from 'cdktf-sovereign';
import { Construct } from 'constructs';
import { Longhorn, LONGHORN_SCHEMATIC, LonghornOptions } from './longhorn';

/** Everything that differs between clouds. */
export interface Settings {
  readonly zone: string;
  /** Terraform must run from within one of these. */
  readonly adminCidrs: string[];
  readonly size: MachineSize;
  readonly longhorn: LonghornOptions;
}

/** A cluster of four nodes, with a storage driver that the library does not know. */
export class Environment extends TerraformStack {
  constructor(scope: Construct, id: string, { zone, adminCidrs, size, longhorn }: Settings) {
    super(scope, id);
    new CloudStackConnection(this, 'cloud');
    const vpc = new SecureVpc(this, 'vpc', { zone, cidr: '10.2.0.0/16' });

    const cluster = new TalosCluster(this, 'k8s', {
      network: vpc.addTier('nodes', { cidr: '10.2.1.0/24' }),
      adminCidrs,
      talosVersion: 'v1.13.9',
      kubernetesVersion: '1.35.0',
      schematic: LONGHORN_SCHEMATIC,
      controlPlane: { count: 1, size },
    });
    cluster.addAddOn('longhorn', new Longhorn(longhorn));
    cluster.addWorkerPool('general', { count: 3, size });

    new TerraformOutput(this, 'kubeconfig', { value: cluster.kubeconfig, sensitive: true });
  }
}
