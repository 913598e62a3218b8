import { Lazy, TerraformProvider, TerraformResource, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { EgressFirewall, egressFirewallRuleToTerraform } from '../../../providers/cloudstack/egress-firewall';
import { Network } from '../../../providers/cloudstack/network';
import { sizeOf } from '../../../analysis/values/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { holdImportId } from '../../core/import-hold';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { addressOf } from '../../core/raw-block';
import { adopt, adoptedLifecycle, AdoptionOptions, requireAdoptableOffering } from '../adoption';
import { inProject, inZone, placementOf, requireConnection } from '../placement';
import { cloudName, ipAddress, nameOrId, offering, spellingConditions, STOCK } from '../references';
import { withoutOverlaps } from './egress-rules';
import { ExistingNetwork, NetworkAttributes } from './existing-network';
import { INetwork, Wiring } from './network';
import { Port, trafficOf } from './port';
import { firewallMatch, Traffic } from '../../../analysis/cloudstack/traffic';
import { seal } from './sealed';
import { isVpc } from './vpc-layout';

/** The settings of an `IsolatedNetwork`. Changing the zone, project or range replaces it, and the machines in it. */
export interface IsolatedNetworkProps extends AdoptionOptions {
  /** The name or UUID of the zone. */
  readonly zone: string;

  /** The CIDR of the network, such as `10.1.0.0/24`. Its first address is the gateway. */
  readonly cidr: string;

  /**
   * The name or UUID of the project.
   * @default - the account's own space
   */
  readonly project?: string;

  /**
   * Whether the network's machines may open any outbound connection. If not, `allowEgress` opens single ports.
   * @default false
   */
  readonly allowAllOutbound?: boolean;

  /**
   * The name or UUID of the network offering.
   * @default "DefaultIsolatedNetworkOfferingWithSourceNatService"
   */
  readonly networkOffering?: string;

  /**
   * Whether the offering's default egress policy is "allow", under which CloudStack reads every egress rule as a
   * block. The provider cannot read the policy, so it is required with `networkOffering`.
   * @default - false, as on the stock offering of most clouds
   */
  readonly offeringAllowsEgress?: boolean;

  /**
   * The DNS suffix of the machines in the network.
   * @default - chosen by CloudStack
   */
  readonly networkDomain?: string;

  /**
   * The name of the network in CloudStack.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The CloudStack provider for the network and everything placed in it.
   * @default - the stack's provider without an alias
   */
  readonly provider?: TerraformProvider;
}

/** Describes an isolated network that another stack or team owns. */
export interface IsolatedNetworkAttributes extends NetworkAttributes {
  /**
   * Declares that the network's owner lets out whatever your machines need. Without this, whatever needs an egress rule
   * fails.
   * @default false
   */
  readonly allowAllOutbound?: boolean;

  /**
   * The public address that the network's outbound traffic comes from.
   * @default - unknown
   */
  readonly sourceNatIp?: string;
}

/**
 * A network with a router of its own, outside any VPC. It is closed in both directions until the code opens it.
 *
 * @example
 * const network = new IsolatedNetwork(stack, 'net', { zone: 'zone-1', cidr: '10.1.0.0/24' });
 * network.allowEgress(Port.tcp(443));
 */
export class IsolatedNetwork extends Construct implements INetwork {
  /** Refers to an isolated network. Your own public addresses in it get their own firewall rules. */
  public static fromAttributes(scope: Construct, id: string, attributes: IsolatedNetworkAttributes): INetwork {
    const { allowAllOutbound = false, sourceNatIp } = checkProps(scope, attributes, 'allowAllOutbound');
    return new ExistingNetwork(scope, id, attributes, (self) => ({
      kind: 'isolated',
      allowsAllOutbound: allowAllOutbound,
      sourceNatIp: sourceNatIp === undefined ? undefined : ipAddress(self, 'sourceNatIp', sourceNatIp),
    }));
  }

  /** The CIDR of the network. */
  public readonly cidr: string;

  /** The name or UUID of the zone. */
  public readonly zone: string;

  /** The name or UUID of the project, if there is one. */
  public readonly project?: string;

  /** The CloudStack provider, unless it is the stack's default one. */
  public readonly provider?: TerraformProvider;

  /** The id of the network. */
  public readonly networkId: string;

  /** The generated `cloudstack_network` resource. */
  public readonly resource: Network;

  /** @internal */
  public readonly _wiring: Wiring;

  /**
   * Whether the offering makes CloudStack read each egress rule as a block.
   * @internal
   */
  public readonly _rulesBlock: boolean;

  private readonly egress: Traffic[] = [];
  private readonly machines: TerraformResource[] = [];
  private egressRules?: EgressFirewall;

  constructor(scope: Construct, id: string, props: IsolatedNetworkProps) {
    super(scope, id);
    checkProps(this, props, 'allowAllOutbound', 'offeringAllowsEgress', 'deletionProtection');
    const { allowAllOutbound = false, networkDomain, importId } = props;
    const { text: cidr, range } = cidrProp(this, 'cidr', props.cidr);
    if (range && sizeOf(range) < 8) {
      throw invalid(this, 'cidr', cidr, 'leaves no room for machines', 'use /29 or wider');
    }
    this.cidr = cidr;
    ({ zone: this.zone, project: this.project, provider: this.provider } = placementOf(this, props));
    requireConnection(this, this);
    const networkOffering = this.offeringOf(props);
    this._rulesBlock = props.offeringAllowsEgress ?? false;
    const name = literal(cloudName(this, props.name));

    this.resource = new Network(this, 'Resource', {
      ...inZone(this),
      name,
      displayText: name,
      cidr: literal(cidr),
      networkOffering: literal(networkOffering),
      networkDomain: networkDomain === undefined ? undefined : literal(nameOrId(this, 'networkDomain', networkDomain)),
      // Otherwise the first address that we allocate takes this role, and can then be neither released nor mapped.
      sourceNatIp: importId === undefined ? true : undefined,
      lifecycle: {
        ignoreChanges: ['source_nat_ip'],
        ...adoptedLifecycle(props, 'source_nat_ip'),
        postcondition: spellingConditions(this, {
          zone: ['zone', this.zone],
          project: ['project', this.project],
          network_offering: ['networkOffering', networkOffering],
        }),
      },
    });
    adopt(this, this.resource, this, importId);
    holdImportId(this, props);
    this.networkId = this.resource.id;
    this._wiring = seal({
      kind: 'isolated',
      offering: networkOffering,
      allowsAllOutbound: allowAllOutbound,
      sourceNatIp: importId === undefined ? this.resource.sourceNatIpAddress : undefined,
      openEgress: (_peer, port) => this.allowEgress(port),
      waitForEgress: (machine) => {
        if (TerraformStack.of(machine) === TerraformStack.of(this)) this.machines.push(machine);
        this.orderMachinesAfterEgress();
      },
    });
    if (allowAllOutbound !== this._rulesBlock) this.addEgressRule({ protocol: 'all' });
    this.planAfterTiers();
  }

  /** The public address that outbound traffic comes from. The provider cannot tell it for an adopted network. */
  public get sourceNatIp(): string {
    const { sourceNatIp } = this._wiring;
    if (sourceNatIp !== undefined) return sourceNatIp;
    throw invalid(this, 'sourceNatIp', sourceNatIp, 'is not known for an adopted network', 'copy it from CloudStack');
  }

  /** The generated `cloudstack_egress_firewall` resource, if the network needs any egress rule. */
  public get egressResource(): EgressFirewall | undefined {
    return this.egressRules;
  }

  /**
   * Lets the network's machines open connections on `port`, to any address: the provider has no filter by destination.
   */
  public allowEgress(port: Port): void {
    const traffic = trafficOf(this, 'port', port);
    if (this._wiring.allowsAllOutbound) return;
    if (this._rulesBlock) {
      const cure = 'set allowAllOutbound, or use an offering that denies egress by default';
      throw invalid(this, 'port', `${port}`, 'cannot be opened by a rule, since rules block on this offering', cure);
    }
    this.addEgressRule(traffic);
  }

  private offeringOf(props: IsolatedNetworkProps): string {
    const name = offering(this, 'networkOffering', props.networkOffering ?? STOCK.isolated);
    if (name.startsWith(STOCK.tier)) {
      throw invalid(this, 'networkOffering', name, 'is for VPC tiers', `use ${STOCK.isolated}, or vpc.addTier()`);
    }
    if (name !== STOCK.isolated && props.offeringAllowsEgress === undefined) {
      const cure = 'set offeringAllowsEgress to match its "default egress policy" in CloudStack';
      throw invalid(this, 'networkOffering', name, 'may read egress rules as either allow or block', cure);
    }
    requireAdoptableOffering(this, 'networkOffering', name, props.importId);
    return name;
  }

  private addEgressRule(traffic: Traffic): void {
    this.egress.push(traffic);
    // The range is the source. Left out, it comes back as the network's own and differs in every plan.
    const toBlock = (each: Traffic): object =>
      egressFirewallRuleToTerraform({ ...firewallMatch(each), cidrList: [literal(this.cidr)] });
    // The resource is never `managed`, because provider 0.6.0 then crashes on the first rule that it did not make.
    this.egressRules ??= new EgressFirewall(this, 'Egress', {
      ...inProject(this),
      networkId: this.networkId,
      rule: Lazy.anyValue({ produce: () => withoutOverlaps(this.egress).map(toBlock) }),
    });
    this.orderMachinesAfterEgress();
  }

  private orderMachinesAfterEgress(): void {
    if (!this.egressRules) return;
    for (const machine of this.machines.splice(0)) (machine.dependsOn ??= []).push(addressOf(this.egressRules));
  }

  /**
   * Provider 0.6.0 keeps one flag for all networks that says whether a change of ACL is a replacement, and sets it as
   * it plans each. Were this network planned at the same instant as a tier, that tier could be replaced.
   */
  private planAfterTiers(): void {
    const produce = (): string[] => TerraformStack.of(this).node.findAll()
      .filter(isVpc)
      .filter(({ provider }) => provider?.alias === this.provider?.alias)
      // A VPC that waits for anything might be waiting for this network, which would make a cycle.
      .filter(({ _layout: { waits, tiers } }) => !waits && !tiers.some(({ acl }) => acl.hasUnknowns))
      .flatMap(({ _layout: { tiers } }) => tiers.map(({ resource }) => addressOf(resource)));
    this.resource.addOverride('depends_on', Lazy.anyValue({ produce }, { omitEmptyArray: true }));
  }
}
