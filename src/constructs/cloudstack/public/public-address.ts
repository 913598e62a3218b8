import { Construct, IConstruct } from 'constructs';
import { Firewall } from '../../../providers/cloudstack/firewall';
import { Ipaddress } from '../../../providers/cloudstack/ipaddress';
import { PortForward } from '../../../providers/cloudstack/port-forward';
import { StaticNat } from '../../../providers/cloudstack/static-nat';
import { overlaps } from '../../../analysis/values/cidr';
import { invalid, requireInteger } from '../../core/errors';
import { literal, withoutTokens } from '../../core/literal';
import { checkProps } from '../../core/props';
import { addressOf } from '../../core/raw-block';
import { IMachine, machineIdIn } from '../compute/machine';
import { INetwork, requireNetwork, shown } from '../network/network';
import { IPeer, Peer } from '../network/peer';
import { Port, PORT_CURE, trafficOf } from '../network/port';
import { describeRule } from '../../../analysis/cloudstack/rule';
import { describeTraffic, spanOf, Traffic } from '../../../analysis/cloudstack/traffic';
import { inProject } from '../placement';
import { admitSources, allocateAddress, Entrance, openFirewall } from './publishing';

/** The settings of a `PublicAddress`. */
export interface PublicAddressProps {
  /**
   * The tier or isolated network that the address leads to. A move to another VPC or isolated network changes the
   * address.
   */
  readonly network: INetwork;

  /**
   * Whether a plan that would release the address fails. CloudStack may never hand the same one out again.
   * @default false
   */
  readonly deletionProtection?: boolean;
}

/** One port, or range of ports, sent to one machine. */
export interface PortForwardOptions {
  /** The public TCP or UDP port, or range. */
  readonly port: Port;

  /** The machine that the port is forwarded to. */
  readonly target: IMachine;

  /**
   * The machine's port, or the first of its range.
   * @default - the same as the public one
   */
  readonly targetPort?: number;

  /**
   * The peers that may connect to the port. In a tier, all forwards to one machine port share their filter, and so must
   * agree on this.
   */
  readonly allowedSources: IPeer[];
}

/** A whole address given to one machine. */
export interface StaticNatOptions {
  /** The machine that gets the address. Its outbound traffic comes from this address too. */
  readonly target: IMachine;

  /** The ports that are opened. */
  readonly ports: Port[];

  /**
   * The peers that may connect to those ports. In a tier, no other rule may admit anything else from outside the VPC
   * and its VPNs.
   */
  readonly allowedSources: IPeer[];
}

type Purpose = 'port forwarding' | 'static NAT' | 'balancing';

const staticNats = new WeakMap<IMachine, IConstruct>();

/**
 * A public address that serves one purpose: port forwards, static NAT or a `LoadBalancer`. It starts closed.
 *
 * @example
 * declare const bastion: VirtualMachine;
 * const address = new PublicAddress(stack, 'ssh', { network: bastion.network });
 * address.addPortForward({ port: Port.tcp(22), target: bastion, allowedSources: [Peer.ipv4('203.0.113.0/24')] });
 */
export class PublicAddress extends Construct {
  /** The network that the address leads to. */
  public readonly network: INetwork;

  /** The IP address that CloudStack allocated. */
  public readonly publicIp: string;

  /** The generated `cloudstack_ipaddress` resource. */
  public readonly resource: Ipaddress;

  /** @internal */
  public readonly _entrance: Entrance;

  /** @internal */
  public readonly _firewalls: Firewall[] = [];

  private purpose?: Purpose;
  private readonly used: Traffic[] = [];

  constructor(scope: Construct, id: string, props: PublicAddressProps) {
    super(scope, id);
    checkProps(this, props, 'deletionProtection');
    this.network = requireNetwork(this, props.network, 'public addresses');
    this.resource = allocateAddress(this, 'Resource', this.network, { protect: props.deletionProtection });
    this.publicIp = this.resource.ipAddress;
    this._entrance = { network: this.network, address: this.resource };
  }

  /** The generated `cloudstack_firewall` resources. Only an address of an isolated network has any. */
  public get firewallResources(): Firewall[] {
    return [...this._firewalls];
  }

  /** Sends a port to a machine, and opens it to the allowed sources alone. Its identity is the public port. */
  public addPortForward(options: PortForwardOptions): PortForward {
    const outer = trafficOf(this, 'port', checkProps(this, options).port);
    if (!('from' in outer)) {
      throw invalid(this, 'port', `${options.port}`, 'cannot be forwarded', 'use a TCP or UDP port, or static NAT');
    }
    const extra = outer.to - outer.from;
    const first = requireInteger(this, 'targetPort', options.targetPort ?? outer.from, 1, 65535 - extra);
    const inner = outer.protocol === 'tcp' ? Port.tcpRange(first, first + extra) : Port.udpRange(first, first + extra);
    const virtualMachineId = machineIdIn(this, 'target', options.target, this.network);
    this._claim(this, 'port forwarding', outer);

    const id = `${outer.protocol}-${outer.from}`;
    this.open(`Firewall-${id}`, options, [options.port], [inner], inner._traffic);
    return new PortForward(this, `Forward-${id}`, {
      ...inProject(this.network),
      ipAddressId: this.resource.id,
      forward: [{
        protocol: outer.protocol,
        publicPort: outer.from,
        privatePort: first,
        ...extra > 0 && { publicEndPort: outer.to, privateEndPort: first + extra },
        virtualMachineId,
      }],
    });
  }

  /** Gives the whole address to a machine, and opens the listed ports to the allowed sources alone. */
  public enableStaticNat(options: StaticNatOptions): StaticNat {
    const { target, ports } = checkProps(this, options);
    const virtualMachineId = machineIdIn(this, 'target', target, this.network);
    const other = this.purpose === 'static NAT' ? this : staticNats.get(target);
    if (other) {
      const cure = 'static NAT pairs one address with one machine';
      throw invalid(this, 'target', shown(target), `clashes with the static NAT of ${other.node.path}`, cure);
    }
    if (!Array.isArray(ports) || ports.length === 0) {
      throw invalid(this, 'ports', ports, 'must list at least one port', PORT_CURE);
    }
    ports.forEach((port, index) => this._claim(this, 'static NAT', trafficOf(this, `ports[${index}]`, port)));
    staticNats.set(target, this);
    this.open('Firewall', options, ports, ports, { protocol: 'all' });
    const mapping = new StaticNat(this, 'StaticNat', {
      ...inProject(this.network), ipAddressId: this.resource.id, virtualMachineId,
    });
    // CloudStack drops an address's firewall rules together with its mapping, as when the machine is replaced.
    for (const firewall of this._firewalls) firewall.lifecycle = { replaceTriggeredBy: [addressOf(mapping)] };
    return mapping;
  }

  /** @internal */
  public _claim(user: IConstruct, purpose: Purpose, traffic?: Traffic): void {
    if ((this.purpose ??= purpose) !== purpose) {
      const problem = `is used for ${this.purpose}, and cannot serve ${purpose} too`;
      throw invalid(user, 'address', this.node.path, problem, 'make a PublicAddress for each purpose');
    }
    if (!traffic) return;
    const clash = this.used.find((each) => overlaps(spanOf(each), spanOf(traffic)));
    if (clash) {
      const problem = `overlaps ${describeTraffic(clash)}, which ${this.node.path} uses already`;
      throw invalid(user, 'port', describeTraffic(traffic), problem, 'choose another port, or another address');
    }
    this.used.push(traffic);
  }

  /**
   * A firewall filters on the public ports. A tier's ACL filters on the machine's, for all its addresses at once.
   * @param translated all that the address passes on to the tier
   */
  private open(
    id: string, options: PortForwardOptions | StaticNatOptions, outer: Port[], inner: Port[], translated: Traffic,
  ): void {
    const { kind, acl } = this.network._wiring;
    if (kind === 'tier' && !acl) {
      const problem = 'belongs to another, and only its ACL could enforce allowedSources';
      const cure = 'use a LoadBalancer, which has a filter of its own, or adopt the tier with importId';
      throw invalid(this, 'network', this.network.node.path, problem, cure);
    }
    const sources = admitSources(this, this._entrance, options.allowedSources, outer);
    if (!acl) {
      if (outer.some((port) => port._traffic.protocol === 'all')) {
        const cure = 'list Port.allTcp(), Port.allUdp() and Port.allIcmp()';
        throw invalid(this, 'ports', 'all traffic', 'is more than a firewall rule can open', cure);
      }
      const cidrs = sources.map(({ text }) => literal(text));
      const opening = { ...this._entrance, memberIds: [options.target.machineId], sources: cidrs };
      this._firewalls.push(openFirewall(this, id, opening, outer.map((port) => port._traffic)));
      return;
    }
    for (const port of inner) {
      for (const { text } of sources) acl.add(this.network, 'allow', 'ingress', Peer.ipv4(text), port);
    }
    const wanted = inner.flatMap((port) => sources.map((source) => ({ ...source, traffic: port._traffic })));
    this.node.addValidation({
      validate: () => acl.admittedBeyond(wanted, translated).map((rule) =>
        `allowedSources of ${outer.join(', ')} cannot be enforced, because ${this.network.node.path} also has `
        + `"${withoutTokens(describeRule(rule))}" and one ACL filters all its addresses; allow the same here, use `
        + 'another port on the machine, or move the machine to another tier'),
    });
  }
}
