import { ITerraformDependable, Lazy, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { ClusterKubeconfig, ClusterKubeconfigConfig } from '../../../providers/talos/cluster-kubeconfig';
import { MachineBootstrap } from '../../../providers/talos/machine-bootstrap';
import { MachineConfigurationApply } from '../../../providers/talos/machine-configuration-apply';
import { MachineSecrets } from '../../../providers/talos/machine-secrets';
import { addressOf } from '../../core/raw-block';
import { Role } from '../../../analysis/talos/patch-shape';

type Target = Pick<ClusterKubeconfigConfig, 'endpoint' | 'nodeAttribute' | 'clientConfiguration'>;

/** The administrator's credentials for the Talos API. */
export function clientConfigurationOf(secrets: MachineSecrets): Target['clientConfiguration'] {
  const { caCertificate, clientCertificate, clientKey } = secrets.clientConfiguration;
  return { caCertificate, clientCertificate, clientKey };
}

/** A machine that is about to join. */
export interface NodeSpec {
  readonly scope: Construct;
  readonly name: string;
  readonly role: Role;
  /** The address that other nodes reach it at. */
  readonly address: string;
  readonly config: string;
  /** When this is replaced, the old node is reset first. */
  readonly machine: TerraformResource;
  /** Replacing this replaces the machine. */
  readonly imageRecord?: TerraformResource;
  /** What becomes of the node on removal: a reset and then a halt or maintenance mode, or nothing at all. */
  readonly onRemoval: 'halt' | 'maintenance' | 'none';
  /** Whether Terraform refuses to remove the node. */
  readonly protect?: boolean;
}

export interface Member extends NodeSpec {
  readonly apply: MachineConfigurationApply;
}

/** How Terraform reaches the Talos API. */
export interface TalosRoute {
  /** The address that Terraform dials. The control plane that answers forwards to the node. */
  readonly endpoint: string;
  /** The resource that `endpoint` belongs to. */
  readonly owner: TerraformResource;
  /** What must stand for as long as any node is to be reached. */
  readonly through: ITerraformDependable[];
  /** The control planes' addresses, if each node is dialled at its own and `endpoint` serves only Kubernetes. */
  readonly direct?: string[];
}

/**
 * Configures nodes, and orders them so that they also leave safely: Terraform destroys in the reverse order of
 * dependencies. Workers go first, then control planes one at a time from the highest, and the first one last.
 */
export class Membership {
  public readonly bootstrap: MachineBootstrap;
  public readonly kubeconfig: ClusterKubeconfig;

  /** The nodes, in the order in which they join. */
  public readonly members: Member[] = [];

  private lastControlPlane: MachineConfigurationApply;

  /** @param firstControlPlane the node that etcd starts on */
  constructor(
    cluster: Construct,
    public readonly secrets: MachineSecrets,
    public readonly route: TalosRoute,
    public readonly firstControlPlane: NodeSpec,
  ) {
    // The last etcd member cannot leave, so a graceful reset of it would block every destroy.
    this.lastControlPlane = this.configure(firstControlPlane, [], false);
    this.bootstrap = new MachineBootstrap(cluster, 'Bootstrap', {
      ...this.target(firstControlPlane),
      dependsOn: [this.lastControlPlane],
    });
    this.kubeconfig = new ClusterKubeconfig(cluster, 'Kubeconfig', {
      ...this.target(firstControlPlane),
      dependsOn: [this.bootstrap],
      // The default, spelled out: once a longer one is unset, provider 0.11.0 plans a renewal and saves nulls instead.
      certificateRenewalDuration: '720h',
      // The provider would otherwise keep a stale one until it expires.
      lifecycle: { replaceTriggeredBy: [`${addressOf(route.owner)}.id`, `${addressOf(secrets)}.machine_secrets`] },
    });
  }

  /** Control planes must join before workers. */
  public join(spec: NodeSpec): MachineConfigurationApply {
    const apply = this.configure(spec, [this.bootstrap, this.lastControlPlane], true);
    if (spec.role === 'controlplane') this.lastControlPlane = apply;
    return apply;
  }

  /** Makes `resource` wait for every node, including those that join after this call. */
  public holdBack(resource: TerraformResource): void {
    const before = resource.dependsOn ?? [];
    const applies = (): string[] => this.members.map(({ apply }) => addressOf(apply));
    resource.dependsOn = Lazy.listValue({ produce: () => [...before, ...applies()] });
  }

  /** Makes every node's configuration wait for `resource`. The others follow the first control plane's. */
  public waitFor(resource: TerraformResource): void {
    const { apply } = this.members[0];
    apply.dependsOn = [...apply.dependsOn ?? [], addressOf(resource)];
  }

  private target({ address }: NodeSpec): Target {
    const clientConfiguration = clientConfigurationOf(this.secrets);
    const endpoint = this.route.direct ? address : this.route.endpoint;
    return { endpoint, nodeAttribute: address, clientConfiguration };
  }

  private configure(spec: NodeSpec, after: ITerraformDependable[], graceful: boolean): MachineConfigurationApply {
    const apply = new MachineConfigurationApply(spec.scope, 'Apply', {
      ...this.target(spec),
      machineConfigurationInput: spec.config,
      // The call returns before a reboot ends, so no ordering could keep all control planes from rebooting together.
      applyMode: 'staged_if_needing_reboot',
      // Only a reset drains the node and takes it out of etcd. Provider 0.11.0 needs literals here.
      onDestroy: { reset: spec.onRemoval !== 'none', graceful, reboot: spec.onRemoval === 'maintenance' },
      dependsOn: [...this.route.through, ...after],
      lifecycle: { preventDestroy: spec.protect, replaceTriggeredBy: [`${addressOf(spec.machine)}.id`] },
    });
    this.members.push({ ...spec, apply });
    return apply;
  }
}
