import { TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { Element } from '../../../analysis/model/model';
import { reaches, withMachines } from '../../../analysis/reach/between';
import { exposuresTo, isUnwatched } from '../../../analysis/reach/entrances';
import { MACHINES, NETWORK } from '../../../analysis/reach/parties';
import { invalid } from '../../core/errors';
import { InvalidPropError } from '../../core/invalid-prop-error';
import { Port, trafficOf } from '../network/port';
import { Entrance, entranceElsewhere, entranceOf, Reach } from './entrance';
import { StackReading } from './reading';

/**
 * Says what CloudStack's routers and filters let through to the machines of a stack. It is meant for unit tests.
 *
 * A question may name a tier, an isolated network, a machine or a Talos node, or any construct that holds some, such as
 * a VPC, a worker pool or a cluster. Raw bindings and overrides count too. A machine's own firewall does not.
 *
 * @example
 * declare const web: Tier;
 * declare const db: Tier;
 * const reach = Reachability.of(stack);
 * if (reach.fromInternet(db).length > 0) throw new Error('The database is public');
 * if (reach.between(web, db, Port.tcp(22)) !== Reach.CLOSED) throw new Error('The site can log in to the database');
 */
export class Reachability {
  /** Reads a stack as it is now, so call this once the app is complete. It writes no file, and runs no rule. */
  public static of(stack: TerraformStack): Reachability {
    if (!TerraformStack.isStack(stack)) {
      throw new InvalidPropError('', 'stack', 'Reachability.of needs a stack; pass TerraformStack.of(construct)');
    }
    return new Reachability(new StackReading(stack));
  }

  private constructor(private readonly reading: StackReading) {}

  /** The entrances that lead, or may lead, from the internet to a construct. The list is empty only if it is closed. */
  public fromInternet(target: IConstruct): Entrance[] {
    const { reading } = this;
    const elements = this.elementsOf('target', target);
    const unwatched = withMachines(reading.model, elements)
      .filter((each) => each.type !== NETWORK && isUnwatched(reading.model, each));
    return [
      ...exposuresTo(reading.model, elements).map((each) => entranceOf(each, reading.pathOf(each.via), each.isSure)),
      ...[...unwatched.map((each) => reading.pathOf(each)), ...this.outsidersWith(elements)].map(entranceElsewhere),
    ];
  }

  /**
   * Whether one construct can open a connection to another, at its private address or through a public one.
   *
   * The answer is `OPEN` if any part of the source reaches any part of the target on any of the ports.
   *
   * @param source where the connection starts
   * @param target where it ends
   * @param port the target's own port, whichever public port leads to it
   */
  public between(source: IConstruct, target: IConstruct, port: Port): Reach {
    const { model, stack, egressPolicies } = this.reading;
    const [sources, targets] = [this.elementsOf('source', source), this.elementsOf('target', target)];
    const verdict = reaches(model, sources, targets, trafficOf(stack, 'port', port), egressPolicies);
    if (verdict === 'yes') return Reach.OPEN;
    return verdict === 'no' && this.outsidersWith(targets).length === 0 ? Reach.CLOSED : Reach.UNKNOWN;
  }

  private outsidersWith(elements: Element[]): string[] {
    return this.reading.outsidersWith(withMachines(this.reading.model, elements));
  }

  /** Refuses a construct that there is nothing to say about, since "closed" is the answer that a test hopes for. */
  private elementsOf(prop: string, construct: IConstruct): Element[] {
    const { stack } = this.reading;
    const kinds = 'pass a tier, an IsolatedNetwork, a VirtualMachine, or a TalosCluster or one of its pools or nodes';
    if (!Construct.isConstruct(construct)) throw invalid(stack, prop, construct, 'is not a construct', kinds);
    if (!construct.node.scopes.includes(stack)) {
      const cure = 'ask Reachability.of(TerraformStack.of(construct))';
      throw invalid(stack, prop, construct.node.path, 'is not in this stack', cure);
    }
    const elements = this.reading.elementsUnder(construct).filter(({ type }) => [NETWORK, ...MACHINES].includes(type));
    if (elements.length > 0) return elements;
    const problem = 'held no CloudStack network or machine of this stack when Reachability.of was called';
    throw invalid(stack, prop, construct.node.path, problem, kinds);
  }
}
