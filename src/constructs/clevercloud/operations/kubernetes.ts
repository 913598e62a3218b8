import { Fn, Token } from 'cdktf';
import { Construct } from 'constructs';
import { Kubernetes, KubernetesTopology } from '../../../providers/clevercloud/kubernetes';
import { KubernetesNodegroup } from '../../../providers/clevercloud/kubernetes-nodegroup';
import { birthIdOfChild } from '../../core/birth-path';
import { oneOf, oneOfAnyCase } from '../../core/choices';
import { invalid, requireIntegerOrToken, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { claimName, slug } from '../../core/names';
import { checkProps } from '../../core/props';
import { requireObject } from '../../core/shapes';
import { lifecycleOf } from '../lifecycle';
import { baseConfig, CleverResourceOptions } from '../service';
import { tagsOf } from '../values';

const FLAVORS = ['2XS', 'XS', 'S', 'M', 'L', 'XL'];
const COMPONENTS = ['apiserver', 'cloudControllerManager', 'controllerManager', 'nodeGroupOperator', 'scheduler'];

/** How a control plane is spread over machines. */
export enum CleverKubernetesTopology {
  /** The control plane shares its machines with workloads. */
  ALL_IN_ONE = 'ALL_IN_ONE',
  /** The control plane has machines of its own. */
  DEDICATED_COMPUTE = 'DEDICATED_COMPUTE',
  /** Each of the control plane's five components has machines of its own. */
  DISTRIBUTED = 'DISTRIBUTED',
}

/** A cluster's control plane. Any change replaces the cluster, with its workloads and volumes. */
export interface CleverControlPlaneOptions {
  /**
   * How the control plane is spread.
   * @default CleverKubernetesTopology.ALL_IN_ONE
   */
  readonly topology?: CleverKubernetesTopology;

  /**
   * The size of each machine: 2XS, XS, S, M, L or XL, in any letter case. Not every topology has every size.
   * @default "S"
   */
  readonly flavor?: string;

  /**
   * How many copies of the control plane run, from 1 to 5.
   * @default 1
   */
  readonly count?: number;
}

/** The settings of a `CleverKubernetesCluster`. Its name cannot change. */
export interface CleverKubernetesClusterProps extends CleverResourceOptions {
  /**
   * The minor version of Kubernetes, such as `1.36`. Raising it upgrades the cluster in place.
   * @default - the platform's
   */
  readonly kubernetesVersion?: string;

  /**
   * The topology and size of the control plane.
   * @default - one machine of size S, which also runs workloads
   */
  readonly controlPlane?: CleverControlPlaneOptions;

  /**
   * Whether the platform adds and removes nodes as pods need them, from the `NodePool` objects that you deploy.
   * @default false
   */
  readonly nodeAutoprovisioning?: boolean;

  /**
   * Whether the cluster can provide persistent volumes.
   * @default - off in a new cluster, and otherwise as it is
   */
  readonly persistentStorage?: boolean;

  /**
   * The tags of the cluster.
   * @default - none
   */
  readonly tags?: string[];

  /**
   * Whether a plan that would destroy or replace the cluster fails.
   * @default true
   */
  readonly deletionProtection?: boolean;
}

/** The settings of a group of nodes. */
export interface CleverNodeGroupOptions {
  /** The size of each node: 2XS, XS, S, M, L or XL, in any letter case. It cannot change. */
  readonly flavor: string;

  /** The number of nodes in the group, from 0 to 16. */
  readonly count: number;
}

/**
 * A Kubernetes cluster that Clever Cloud runs.
 *
 * @example
 * const cluster = new CleverKubernetesCluster(stack, 'k8s', { kubernetesVersion: '1.36' });
 * cluster.addNodeGroup('general', { flavor: 'M', count: 3 });
 */
export class CleverKubernetesCluster extends Construct {
  /** The generated `clevercloud_kubernetes` resource. Its own `kubeconfig` is not marked sensitive. */
  public readonly resource: Kubernetes;

  /** An administrator's kubeconfig. The value is sensitive. */
  public readonly kubeconfig: string;

  constructor(scope: Construct, id: string, props: CleverKubernetesClusterProps = {}) {
    super(scope, id);
    checkProps(this, props, 'nodeAutoprovisioning', 'persistentStorage', 'deletionProtection');
    const base = baseConfig(this, props);
    this.resource = new Kubernetes(this, 'Resource', {
      ...base,
      version: props.kubernetesVersion === undefined ? undefined : this.versionOf(props.kubernetesVersion),
      topology: this.topologyOf(requireObject(this, 'controlPlane', props.controlPlane ?? {})),
      nodeAutoprovisioning: props.nodeAutoprovisioning ?? false,
      persistentStorage: props.persistentStorage,
      tags: tagsOf(this, props.tags),
      lifecycle: lifecycleOf(this, props.deletionProtection ?? true, [
        { prop: 'name', wanted: base.name, cure: 'rename it in the console first' },
      ]),
    });
    this.kubeconfig = Token.asString(Fn.sensitive(this.resource.kubeconfig));
  }

  /** Adds a fixed number of nodes. The apply does not wait for them. */
  public addNodeGroup(name: string, options: CleverNodeGroupOptions): KubernetesNodegroup {
    if (typeof name !== 'string' || name === '' || name !== slug(name) || name.length > 63) {
      throw invalid(this, 'name', name, 'is not a node group name', 'use lower-case letters, digits and hyphens');
    }
    claimName(this, this, 'node group', name, 'give each group a name of its own');
    const group = new Construct(this, `Group-${name}`);
    const flavor = oneOfAnyCase(group, 'flavor', checkProps(group, options).flavor, FLAVORS);
    return new KubernetesNodegroup(group, 'Resource', {
      name: birthIdOfChild(this, 'Group-', name),
      flavor,
      size: requireIntegerOrToken(group, 'count', options.count, 0, 16),
      kubernetesId: this.resource.id,
      provider: this.resource.provider,
      lifecycle: {
        ...lifecycleOf(group, false, [{ prop: 'flavor', wanted: flavor, cure: 'add a group, then remove this one' }]),
        // The provider would plan the move to a replaced cluster as an update, and never send it.
        replaceTriggeredBy: [`clevercloud_kubernetes.${this.resource.friendlyUniqueId}.id`],
      },
    });
  }

  private versionOf(value: string): string {
    const text = requireText(this, 'kubernetesVersion', value);
    if (hasToken(text)) return literal(text);
    if (/^v?1\.\d+$/.test(text)) return text.replace('v', '');
    throw invalid(this, 'kubernetesVersion', value, 'is not a minor version', 'write it like 1.36');
  }

  private topologyOf(plane: CleverControlPlaneOptions): KubernetesTopology {
    const { topology = CleverKubernetesTopology.ALL_IN_ONE, flavor = 'S', count = 1 } = plane;
    const type = oneOf(this, 'controlPlane.topology', topology, CleverKubernetesTopology);
    const size = {
      flavor: oneOfAnyCase(this, 'controlPlane.flavor', flavor, FLAVORS),
      replicationFactor: requireIntegerOrToken(this, 'controlPlane.count', count, 1, 5),
    };
    if (type !== CleverKubernetesTopology.DISTRIBUTED) return { type, ...size };
    return { type, components: Object.fromEntries(COMPONENTS.map((component) => [component, size])) };
  }
}
