import * as path from 'node:path';
import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import {
  AddOnOptions, ArgoCdSource, CloudStackConnection, ControlPlaneOptions, IngressPort, Peer, S3StateBackend, SecureVpc,
  TalosCluster, TalosNodeGroup, TalosPatch, WorkerPoolOptions,
} from 'cdktf-sovereign';
import { Construct } from 'constructs';

/** The cluster's system layer. Cilium and Argo CD are always part of it. */
export interface AddOnSettings {
  /** For the cloud controller and the CSI driver. */
  readonly cloudStack?: { apiUrl: string; projectId?: string; diskOfferingId: string };
  readonly ceph?: { clusterId: string; monitors: string[]; pool: string; userId: string };
  readonly monitoring?: boolean;
  readonly backup?: { endpoint: string; bucket: string };
  /** A public balancer over the workers, for an ingress controller that Argo CD deploys. */
  readonly ingress?: { ports: IngressPort[]; allowedCidrs: string[] };
  /** What Argo CD deploys, by name. */
  readonly applications?: Record<string, ArgoCdSource>;
  /** Another version, a mirror or more values for any of the charts. */
  readonly charts?: Partial<Record<
    'cilium' | 'controller' | 'cloudStackCsi' | 'cephCsi' | 'monitoring' | 'argoCd' | 'applications', AddOnOptions
  >>;
}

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
  /** For the machine configuration of every node. */
  readonly patches?: TalosPatch[];
  readonly controlPlane: ControlPlaneOptions;
  readonly workers: WorkerPoolOptions;
  readonly deletionProtection: boolean;
  /** Without this, the cluster has Talos's own pod network and nothing else. */
  readonly addOns?: AddOnSettings;
}

/** A VPC, a cluster in it with its add-ons and one chart, and locked state. */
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
      patches: settings.patches,
      controlPlane: settings.controlPlane,
      deletionProtection: settings.deletionProtection,
    });
    const pool = this.cluster.addWorkerPool('general', settings.workers);
    if (settings.addOns) this.addSystemLayer(settings.addOns, pool);
    this.cluster.addHelmChart('hello', {
      chart: path.join(__dirname, 'charts', 'hello'),
      namespace: 'hello',
      values: { greeting: `Hello from ${id}` },
    });

    new TerraformOutput(this, 'endpoint', { value: this.cluster.endpoint });
    new TerraformOutput(this, 'kubeconfig', { value: this.cluster.kubeconfig, sensitive: true });
    new TerraformOutput(this, 'talosconfig', { value: this.cluster.talosconfig, sensitive: true });
  }

  private addSystemLayer(addOns: AddOnSettings, pool: TalosNodeGroup): void {
    const { cloudStack, ceph, monitoring, backup, ingress, applications = {}, charts = {} } = addOns;
    const { cluster } = this;
    cluster.addCilium(charts.cilium);
    if (cloudStack) {
      const { diskOfferingId, ...site } = cloudStack;
      const keys = { apiKey: this.secret('cloudstack_api_key'), secretKey: this.secret('cloudstack_secret_key') };
      cluster.addCloudStackController({ ...site, ...keys, ...charts.controller });
      cluster.addCloudStackCsi({ ...site, ...keys, diskOfferingId, ...charts.cloudStackCsi });
    }
    if (ceph) {
      const storageClass = { isDefault: !cloudStack };
      cluster.addCephCsi({ ...ceph, userKey: this.secret('ceph_user_key'), storageClass, ...charts.cephCsi });
    }
    if (monitoring) cluster.addMonitoring(charts.monitoring);
    if (backup) {
      cluster.addEtcdBackup({
        ...backup,
        accessKey: this.secret('backup_access_key'),
        secretKey: this.secret('backup_secret_key'),
        agePublicKey: new TerraformVariable(this, 'backup_age_public_key', { type: 'string' }).stringValue,
      });
    }
    if (ingress) {
      const allowedSources = ingress.allowedCidrs.map((cidr) => Peer.ipv4(cidr));
      cluster.addIngress('web', { pool, ports: ingress.ports, allowedSources });
    }
    cluster.addArgoCd(charts.argoCd);
    for (const [name, source] of Object.entries(applications)) {
      cluster.addArgoCdApplication(name, { source, ...charts.applications });
    }
  }

  /** Terraform reads it from the environment variable `TF_VAR_<name>`. */
  private secret(name: string): string {
    return new TerraformVariable(this, name, { type: 'string', sensitive: true }).stringValue;
  }
}
