import { Fn, ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { Ipaddress } from '../../../providers/cloudstack/ipaddress';
import { LoadbalancerRule } from '../../../providers/cloudstack/loadbalancer-rule';
import { Template } from '../../../providers/cloudstack/template';
import { ImagePool } from '../../cloudstack/compute/image-pool';
import { MachineImage, TemplateOptions } from '../../cloudstack/compute/machine-image';
import { INetwork, requireNetwork, routedCidrOf } from '../../cloudstack/network/network';
import { Port } from '../../cloudstack/network/port';
import { LoadBalancer } from '../../cloudstack/public/load-balancer';
import { allocateAddress, allowHairpin } from '../../cloudstack/public/publishing';
import { cidrProp } from '../../core/cidr-prop';
import { invalid, requireInteger, requirePlainText } from '../../core/errors';
import { MOST_WORKERS } from '../../../analysis/values/limits';
import { checkOptions, checkProps } from '../../core/props';
import { optionalFlag, requireObject } from '../../core/shapes';
import { allowedSources, balanceApis } from './api-balancer';
import { ClusterAccess } from '../cluster/cluster-access';
import { TalosClusterBase } from '../cluster/cluster-base';
import { TalosClusterOptions } from '../config/cluster-options';
import { ClusterParts } from '../cluster/cluster-parts';
import { ClusterSettings, clusterSettings } from '../config/cluster-settings';
import { checkedVip, controlPlanePatch } from '../config/control-plane-patch';
import { PUBLIC_FACTORY } from '../config/image-factory';
import { ingress, IngressOptions } from './ingress';
import { KUBERNETES_PORT, MachineConfigs } from '../config/machine-configs';
import { Membership } from '../cluster/membership';
import { GroupContext, TalosNodeGroup } from './node-group';
import { ControlPlaneOptions, WorkerPoolOptions } from './node-group-options';
import { checkRoom } from './room';

/** Settings of a `TalosCluster`. */
export interface TalosClusterProps extends TalosClusterOptions {
  /** The tier or isolated network that the nodes live in. They take their zone, project and provider from it. */
  readonly network: INetwork;

  /**
   * The only outside ranges that can reach the Kubernetes and Talos APIs. Terraform must run from within one of them.
   * A change closes both APIs for a moment.
   */
  readonly adminCidrs: string[];

  /** The control plane nodes. */
  readonly controlPlane: ControlPlaneOptions;

  /**
   * Your own Talos template or download URL. A change is given to new nodes only.
   * @default - CloudStack downloads the Image Factory's amd64 image for `talosVersion` and `schematic`
   */
  readonly image?: MachineImage;

  /**
   * How the Image Factory's image is registered. It does not go with `image`, which has its own options.
   * @default - for KVM
   */
  readonly template?: TemplateOptions;

  /**
   * An address in the tier that the control planes share, for reaching the Kubernetes API from inside the VPC.
   * CloudStack does not know of it, and could give the same address to a machine.
   * @default - none
   */
  readonly internalVip?: string;

  /**
   * Boot with UEFI, without secure boot. A change is given to new nodes, and every plan warns about the others.
   * @default false
   */
  readonly uefi?: boolean;

  /**
   * Whether a removed machine is erased at once. An ordinary account needs the cloud's `allow.user.expunge.recover.vm`
   * for that. Without it, the machine blocks its name, its template and its tier until CloudStack clears it away.
   * @default true
   */
  readonly expunge?: boolean;

  /**
   * Whether to keep each group's nodes on different hosts. Turn it off in a zone with fewer hosts than control planes.
   * @default true
   */
  readonly spreadOverHosts?: boolean;

  /**
   * The cloud's `vm.userdata.max.length`. Each node boots from its machine configuration as user data, which patches
   * must not take past this size.
   * @default 32768
   */
  readonly maxUserDataBytes?: number;

  /**
   * What must exist before the cluster's address, and so before any node.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}

const CONTROL_PLANE_ID = 'cp';

/**
 * A Talos Kubernetes cluster in a CloudStack network, which goes from nothing to Ready nodes in one apply.
 *
 * @example
 * declare const vpc: SecureVpc;
 * const size = MachineSize.custom('Custom', { cpus: 2, memoryMib: 4096, cpuMhz: 2000 });
 * const cluster = new TalosCluster(stack, 'k8s', {
 *   network: vpc.addTier('nodes', { cidr: '10.0.1.0/24' }),
 *   adminCidrs: ['203.0.113.0/24'],
 *   talosVersion: 'v1.13.9',
 *   kubernetesVersion: '1.35.0',
 *   controlPlane: { count: 3, size },
 * });
 * cluster.addWorkerPool('general', { count: 3, size });
 */
export class TalosCluster extends TalosClusterBase {
  /** @internal */
  protected static readonly _makesMachines: boolean = true;

  /** The network that the nodes live in. */
  public readonly network: INetwork;

  /** The control plane nodes. */
  public readonly controlPlane: TalosNodeGroup;

  /** The public address of both APIs. Point `apiDnsName` at it. */
  public readonly publicIp: string;

  /** The resource of the APIs' public address. */
  public readonly addressResource: Ipaddress;

  /** The balancer rules for the Kubernetes API and the Talos API, in that order. */
  public readonly balancerResources: LoadbalancerRule[];

  /** The registered images: an instance for the current one, and for each older one that a node was built from. */
  public readonly templateResource: Template;

  /** @internal */
  protected readonly _parts: ClusterParts;

  private readonly context: GroupContext;
  private readonly pools: TalosNodeGroup[] = [];

  constructor(scope: Construct, id: string, props: TalosClusterProps) {
    super(scope, id);
    checkProps(this, props, 'uefi', 'expunge', 'spreadOverHosts');
    requireObject(this, 'controlPlane', props.controlPlane);
    const network = this.network = requireNetwork(this, props.network, 'balancing');
    const tierCidr = cidrProp(this, 'network', network.cidr);
    const routed = { label: 'the VPC', text: cidrProp(this, 'network', routedCidrOf(network)).text };
    const settings = clusterSettings(this, props, 'cloudstack', [routed]);
    const sources = allowedSources(this, props.adminCidrs, network);

    const protect = settings.deletionProtection;
    this.addressResource = allocateAddress(this, 'Address', network, { protect, dependsOn: props.dependsOn });
    this.publicIp = this.addressResource.ipAddress;
    allowHairpin(this, network, this.addressResource, Port.tcp(KUBERNETES_PORT), `API of ${settings.name}`);

    const configs = new MachineConfigs(this, settings, this.publicIp, props.patches, tierCidr.text);
    const mirror = props.image ? undefined : { of: PUBLIC_FACTORY, at: settings.factoryOrigin };
    const image = this.imageOf(props, settings);
    const images = new ImagePool(this, 'Image', network, `${settings.name}-talos`, image, mirror);
    this.templateResource = images.templates;
    this.context = {
      clusterName: settings.name,
      site: { network, images, uefi: props.uefi ?? false, expunge: props.expunge ?? true },
      configs,
      maxUserDataBytes: requireInteger(this, 'maxUserDataBytes', props.maxUserDataBytes ?? 32_768, 1, 2 ** 20),
      spreadOverHosts: props.spreadOverHosts ?? true,
      deletionProtection: settings.deletionProtection,
    };

    const workerCount = (): number => this.pools.reduce((sum, pool) => sum + pool.nodes.length, 0);
    const allowWorkloads = optionalFlag(this, 'controlPlane.allowWorkloads', props.controlPlane.allowWorkloads);
    const patch = controlPlanePatch(this, {
      apiDnsName: settings.apiDnsName,
      vip: checkedVip(this, props.internalVip, tierCidr),
      allowWorkloads: () => allowWorkloads ?? workerCount() === 0,
    });
    this.controlPlane = TalosNodeGroup._create(
      this, CONTROL_PLANE_ID, 'controlplane', props.controlPlane, this.context, [patch],
    );
    const [kubernetesRule, talosRule] = this.balancerResources
      = balanceApis(this, settings.name, { network, address: this.addressResource }, sources, this.controlPlane);

    const [first, ...others] = this.controlPlane._nodeSpecs;
    const route = { endpoint: this.publicIp, owner: this.addressResource, through: [kubernetesRule, talosRule] };
    const membership = new Membership(this, configs.secrets, route, first);
    for (const spec of others) membership.join(spec);

    const triggers = [this.controlPlane.nodes[0].resource.id, Fn.sha256(first.config), kubernetesRule.id];
    this._parts = {
      settings,
      configs,
      access: new ClusterAccess(this, configs, membership, triggers),
      controlPlaneIps: this.controlPlane.nodes.map((node) => node.privateIp),
      workerCount,
      network,
    };
    this.node.addValidation({
      validate: () => checkRoom(
        this.controlPlane.nodes.length + workerCount(),
        tierCidr,
        configs.podRanges,
      ),
    });
  }

  /** The cluster's worker pools, in the order they were added. */
  public get workerPools(): TalosNodeGroup[] {
    return [...this.pools];
  }

  /** Adds workers named `<cluster>-<name>-1` upwards. A new name replaces the nodes, unless `Renames` has it. */
  public addWorkerPool(name: string, options: WorkerPoolOptions): TalosNodeGroup {
    requirePlainText(this, 'pool name', name);
    if (!/^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/.test(name)) {
      const cure = 'use lower-case letters, digits and inner hyphens';
      throw invalid(this, 'pool name', name, 'cannot be part of a node name', cure);
    }
    if (this.node.tryFindChild(name)) throw invalid(this, 'pool name', name, 'is taken', 'choose another');
    const room = MOST_WORKERS - this._parts.workerCount();
    if (checkOptions(this, 'options', options).count > room && room < MOST_WORKERS) {
      const problem = `takes the cluster past ${MOST_WORKERS} workers, the most that Kubernetes supports`;
      throw invalid(this, 'count', options.count, problem, `use at most ${room}, or add a cluster`);
    }
    const pool = TalosNodeGroup._create(this, name, 'worker', options, this.context);
    for (const spec of pool._nodeSpecs) this._parts.access.membership.join(spec);
    this.pools.push(pool);
    return pool;
  }

  /**
   * Gives a worker pool a public address, and balances chosen ports over its nodes. What listens there, such as an
   * ingress controller on node ports, is yours to install. The address is protected with the cluster.
   */
  public addIngress(id: string, options: IngressOptions): LoadBalancer {
    return ingress(this, id, options, this.context, this.pools);
  }

  private imageOf({ image, template }: TalosClusterProps, { schematic, talosVersion }: ClusterSettings): MachineImage {
    if (template !== undefined) requireObject(this, 'template', template);
    if (image && template) {
      throw invalid(this, 'template', template, 'does not go with image', 'pass these options to MachineImage.fromUrl');
    }
    const url = `${PUBLIC_FACTORY}/image/${schematic}/${talosVersion}/cloudstack-amd64.raw.gz`;
    return image ?? MachineImage.fromUrl(url, template);
  }
}
