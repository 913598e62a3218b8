import * as path from 'node:path';
import { TerraformOutput, TerraformStack } from 'cdktf';
import {
  CloudStackConnection, ControlPlaneOptions, S3StateBackend, SecureVpc, TalosCluster, WorkerPoolOptions,
} from 'cdktf-sovereign';
import { Construct } from 'constructs';
import { AddOnSettings } from './add-ons';

/** Everything that differs between environments. */
export interface Settings {
  readonly zone: string;
  readonly project?: string;
  readonly stateEndpoint: string;
  /** Terraform must run from within one of these. */
  readonly adminCidrs: string[];
  readonly vpcOffering?: string;
  readonly vpcCidr: string;
  readonly nodeCidr: string;
  readonly talosVersion: string;
  readonly kubernetesVersion: string;
  readonly controlPlane: ControlPlaneOptions;
  readonly workers: WorkerPoolOptions;
  readonly deletionProtection: boolean;
  /** Without this, the cluster has Talos's own pod network and nothing else. */
  readonly addOns?: AddOnSettings;
}

/** A VPC, a cluster in it with one chart, and locked state. */
export class Environment extends TerraformStack {
  public readonly cluster: TalosCluster;

  constructor(scope: Construct, id: string, settings: Settings) {
    super(scope, id);
    new S3StateBackend(this, { bucket: 'terraform-states', keyPrefix: 'platform', endpoint: settings.stateEndpoint });
    new CloudStackConnection(this, 'cloud');

    const { zone, project, vpcOffering } = settings;
    const vpc = new SecureVpc(this, 'vpc', { zone, project, vpcOffering, cidr: settings.vpcCidr });

    this.cluster = new TalosCluster(this, 'k8s', {
      network: vpc.addTier('nodes', { cidr: settings.nodeCidr }),
      adminCidrs: settings.adminCidrs,
      talosVersion: settings.talosVersion,
      kubernetesVersion: settings.kubernetesVersion,
      controlPlane: settings.controlPlane,
      deletionProtection: settings.deletionProtection,
    });
    this.cluster.addWorkerPool('general', settings.workers);
    this.cluster.addHelmChart('hello', {
      chart: path.join(__dirname, 'charts', 'hello'),
      namespace: 'hello',
      values: { greeting: `Hello from ${id}` },
    });

    new TerraformOutput(this, 'endpoint', { value: this.cluster.endpoint });
    new TerraformOutput(this, 'kubeconfig', { value: this.cluster.kubeconfig, sensitive: true });
    new TerraformOutput(this, 'talosconfig', { value: this.cluster.talosconfig, sensitive: true });
  }
}
