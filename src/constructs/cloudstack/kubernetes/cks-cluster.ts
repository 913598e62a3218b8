import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { KubernetesCluster } from '../../../providers/cloudstack/kubernetes-cluster';
import { Checks } from '../../checks/checks';
import { invalid, requireInteger, requireIntegerOrToken } from '../../core/errors';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { requireObject } from '../../core/shapes';
import { hostName } from '../compute/machine-checks';
import { instanceSize, MachineSize } from '../compute/machine-size';
import { keyNameOf } from '../compute/ssh-key';
import { refuseEdits } from '../fixed-attributes';
import { INetwork, requireNetwork } from '../network/network';
import { inZone } from '../placement';
import { nameOrId, spellingConditions, STOCK } from '../references';

/** The bounds within which CKS adds and removes workers. */
export interface CksAutoscaling {
  /** The fewest workers, and the number that a new cluster starts with. */
  readonly minWorkers: number;

  /** The most workers that CKS may scale up to. */
  readonly maxWorkers: number;
}

/** The settings of a `CksCluster`. A change to its network, name, control nodes or SSH key replaces it. */
export interface CksClusterProps {
  /**
   * The network of the nodes: a tier with an `AclRuleSet` of its own that has `editInPlace`, or an isolated network
   * with `allowAllOutbound`. A network takes only one cluster.
   */
  readonly network: INetwork;

  /**
   * Accepts that the cluster is open to everyone, and must be true. CKS opens the Kubernetes API and every node's SSH
   * to the whole Internet, and cannot be limited.
   */
  readonly openApiAndSshToEveryone: boolean;

  /** The name or UUID of a version that the cloud's operator has added. Upgrades go one minor version at a time. */
  readonly kubernetesVersion: string;

  /** The size of every node: a fixed offering with at least 2 CPUs and 2 GiB. */
  readonly size: MachineSize;

  /**
   * The number of control nodes, which must be odd.
   * @default 1
   */
  readonly controlPlaneCount?: number;

  /**
   * The number of workers. It does not go with `autoscaling`.
   * @default 1
   */
  readonly workerCount?: number;

  /**
   * Lets the cluster choose its number of workers.
   * @default - the number is fixed
   */
  readonly autoscaling?: CksAutoscaling;

  /**
   * The most nodes that the cloud allows in one cluster: its `cloud.kubernetes.cluster.max.size`.
   * @default 10
   */
  readonly nodeLimit?: number;

  /**
   * The size of each node's root disk in GiB. The provider would ignore a change, so one fails the plan.
   * @default 8
   */
  readonly rootDiskGib?: number;

  /**
   * The `keyName` of an `SshKey`, or the name of a key that the project has.
   * @default - none
   */
  readonly sshKeyName?: string;

  /**
   * The name of the cluster in CloudStack. Keep it unique: after a failed create, the provider takes over any cluster
   * of that name, and the next apply destroys it.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * Whether a plan that would destroy or replace the cluster fails.
   * @default true
   */
  readonly deletionProtection?: boolean;

  /**
   * What Terraform must create before the cluster.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}

const OPENED_PORTS = [6443, 22];
const clusters = new WeakMap<INetwork, CksCluster>();

/**
 * A cluster of the CloudStack Kubernetes Service. The provider cannot fetch its kubeconfig: get it from CloudStack.
 *
 * @example
 * const network = new IsolatedNetwork(stack, 'net', { zone: 'zone-1', cidr: '10.1.0.0/24', allowAllOutbound: true });
 * new CksCluster(stack, 'k8s', {
 *   network,
 *   openApiAndSshToEveryone: true,
 *   kubernetesVersion: '1.33.1',
 *   size: MachineSize.offering('Large Instance'),
 *   workerCount: 3,
 * });
 */
export class CksCluster extends Construct {
  /** The public address of the cluster's API, on port 6443. */
  public readonly publicIp: string;

  /** The generated `cloudstack_kubernetes_cluster` resource. */
  public readonly resource: KubernetesCluster;

  constructor(scope: Construct, id: string, props: CksClusterProps) {
    super(scope, id);
    checkProps(this, props, 'openApiAndSshToEveryone', 'deletionProtection');
    if (!props.openApiAndSshToEveryone) {
      const problem = 'must be true, because CKS opens its API and SSH to the whole Internet';
      const cure = 'set it to accept that, or use a TalosCluster, which takes adminCidrs';
      throw invalid(this, 'openApiAndSshToEveryone', props.openApiAndSshToEveryone, problem, cure);
    }
    const network = this.claimNetwork(requireNetwork(this, props.network, 'balancing'));
    const { offering, custom } = instanceSize(this, 'size', props.size);
    if (custom || offering === STOCK.smallInstance) {
      throw invalid(this, 'size', offering, 'is one that CKS refuses', 'use a fixed offering with 2 CPUs and 2 GiB');
    }
    const version = nameOrId(this, 'kubernetesVersion', props.kubernetesVersion);
    const rootDiskGib = requireIntegerOrToken(this, 'rootDiskGib', props.rootDiskGib ?? 8, 8, 2 ** 16);
    const fixed = [{ prop: 'rootDiskGib', actual: 'self.noderootdisksize', wanted: rootDiskGib }];

    this.resource = new KubernetesCluster(this, 'Resource', {
      ...inZone(network),
      ...this.counts(props),
      name: hostName(this, props.name),
      networkId: network.networkId,
      kubernetesVersion: literal(version),
      serviceOffering: literal(offering),
      noderootdisksize: rootDiskGib,
      keypair: keyNameOf(this, props.sshKeyName),
      dependsOn: props.dependsOn,
      lifecycle: {
        preventDestroy: props.deletionProtection ?? true,
        // Under autoscaling the size is the cluster's to choose, and an apply would otherwise put it back.
        ignoreChanges: ['noderootdisksize', ...props.autoscaling ? ['size'] : []],
        postcondition: [
          ...refuseEdits(this, fixed, 'make a new cluster'),
          ...spellingConditions(this, {
            kubernetes_version: ['kubernetesVersion', version], service_offering: ['size', offering],
          }) ?? [],
        ],
      },
    });
    Checks.of(this).acknowledge('admin-port-open', 'openApiAndSshToEveryone is set');
    network._wiring.waitForEgress?.(this.resource);
    this.publicIp = this.resource.ipAddress;
  }

  private claimNetwork(network: INetwork): INetwork {
    const { kind, acl, allowsAllOutbound } = network._wiring;
    const refuse = (problem: string, cure: string): Error => invalid(this, 'network', network.node.path, problem, cure);
    const other = clusters.get(network);
    if (other) throw refuse(`already holds ${other.node.path}`, 'give each cluster a network of its own');
    if (kind === 'tier' && !acl?.editsInPlace) {
      const problem = 'has an ACL that may drop the rules which CKS writes for itself';
      throw refuse(problem, 'use a tier of your own with acl: new AclRuleSet(scope, id, { vpc, editInPlace: true })');
    }
    if (kind === 'isolated' && !allowsAllOutbound) {
      throw refuse('is closed to egress, so the nodes could not start', 'set allowAllOutbound on it');
    }
    for (const port of OPENED_PORTS) acl?.expectOpening(network, { protocol: 'tcp', from: port, to: port });
    clusters.set(network, this);
    return network;
  }

  private counts({ autoscaling, workerCount, controlPlaneCount = 1, nodeLimit = 10 }: CksClusterProps): object {
    requireInteger(this, 'nodeLimit', nodeLimit, 2, 10_000);
    if (requireInteger(this, 'controlPlaneCount', controlPlaneCount, 1, nodeLimit - 1) % 2 === 0) {
      throw invalid(this, 'controlPlaneCount', controlPlaneCount, 'must be odd', `use ${controlPlaneCount + 1}`);
    }
    const count = (prop: string, value: number, least: number): number => {
      if (requireInteger(this, prop, value, least, 10_000) + controlPlaneCount <= nodeLimit) return value;
      const cure = `use at most ${nodeLimit - controlPlaneCount}, or set nodeLimit if your cloud allows more`;
      throw invalid(this, prop, value, `takes the cluster past ${nodeLimit} nodes`, cure);
    };
    if (autoscaling === undefined) {
      return { controlNodesSize: controlPlaneCount, size: count('workerCount', workerCount ?? 1, 1) };
    }
    if (workerCount !== undefined) {
      throw invalid(this, 'workerCount', workerCount, 'does not go with autoscaling', 'leave it out');
    }
    const minSize = count('autoscaling.minWorkers', requireObject(this, 'autoscaling', autoscaling).minWorkers, 1);
    const maxSize = count('autoscaling.maxWorkers', autoscaling.maxWorkers, minSize);
    return { controlNodesSize: controlPlaneCount, size: minSize, autoscalingEnabled: true, minSize, maxSize };
  }
}
