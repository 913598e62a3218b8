import { TerraformModule, TerraformResource, TerraformStack, Testing } from 'cdktf';
import { IConstruct } from 'constructs';
import { Element, Model } from '../../../analysis/model/model';
import { readStack } from '../../../analysis/model/stack';
import { Json, objectAt } from '../../../analysis/model/value';
import { EgressPolicies } from '../../../analysis/reach/between';
import { addressOf } from '../../core/raw-block';
import { IsolatedNetwork } from '../network/isolated-network';

const PUBLISHERS = ['cloudstack_loadbalancer_rule', 'cloudstack_port_forward', 'cloudstack_static_nat'];

const resourcesUnder = (scope: IConstruct): TerraformResource[] =>
  scope.node.findAll().filter(TerraformResource.isTerraformResource);

/** A construct that may publish machines, and whose rules are not in the stack's JSON. */
interface Outsider {
  readonly path: string;
  /** The JSON text of all that the stack hands to it. */
  readonly given: string;
}

function outsidersOf(stack: TerraformStack, stacks: TerraformStack[], json: Json): Outsider[] {
  const modules = stack.node.findAll().filter((each) => each instanceof TerraformModule)
    .map((each) => ({ path: each.node.path, given: JSON.stringify(objectAt(json, 'module', each.friendlyUniqueId)) }));
  const outputs = JSON.stringify(objectAt(json, 'output'));
  const rules = stacks.filter((each) => each.dependsOn(stack)).flatMap(resourcesUnder)
    .filter((each) => PUBLISHERS.includes(each.terraformResourceType));
  return [...modules, ...rules.map(({ node }) => ({ path: node.path, given: outputs }))];
}

/** A stack's model as it was at one moment, and the constructs behind its elements. */
export class StackReading {
  public readonly model: Model;
  public readonly egressPolicies: EgressPolicies = new Map();

  private readonly outsiders: Outsider[];
  private readonly paths = new Map<string, string>();

  constructor(public readonly stack: TerraformStack) {
    const stacks = stack.node.root.node.findAll().filter(TerraformStack.isStack);
    // As in a synth, this turns references between stacks into outputs and remote state.
    for (const each of stacks) each.prepareStack();
    const json = JSON.parse(Testing.synth(stack)) as Json;
    this.model = readStack(json);
    this.outsiders = outsidersOf(stack, stacks, json);
    for (const resource of resourcesUnder(stack)) this.paths.set(addressOf(resource), resource.node.path);
    for (const network of stack.node.findAll().filter((each) => each instanceof IsolatedNetwork)) {
      const element = this.model.at(addressOf(network.resource));
      if (element) this.egressPolicies.set(element, network._rulesBlock);
    }
  }

  public elementsUnder(scope: IConstruct): Element[] {
    return resourcesUnder(scope).flatMap((resource) => this.model.at(addressOf(resource)) ?? []);
  }

  public pathOf({ address }: Element): string {
    return this.paths.get(address) ?? address;
  }

  /** The paths of the modules, and of other stacks' public rules, that may have been given the id of an element. */
  public outsidersWith(elements: Element[]): string[] {
    const ids = elements.flatMap(({ address }) => [`\${${address}}`, `${address}.id`]);
    return this.outsiders.filter(({ given }) => ids.some((id) => given.includes(id))).map(({ path }) => path);
  }
}
