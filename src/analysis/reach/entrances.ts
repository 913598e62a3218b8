// Which routes from a public address lead to a given machine or network.
import { Element, Model, outputOf } from '../model/model';
import { identityOf, isSet, Unknown } from '../model/value';
import { allowList, hasAcl, mayBeAbsent } from './cloudstack';
import { Exposure, follow, networkOf, networksOf, Route, routesOf } from './exposure';
import { NETWORK } from './parties';
import { all, any, Verdict } from './verdict';

/** Whether a machine, or a balancer rule, is in a network. */
export function liesIn(model: Model, element: Element, network: Element): Verdict {
  const networks = networksOf(model, element);
  if (networks.length > 0) return networks.includes(network) ? (networks.length === 1 ? 'yes' : 'maybe') : 'no';
  const id = element.get('network_id');
  const isElsewhere = typeof id === 'string' || (id instanceof Unknown && id.form.kind === 'reference');
  return isElsewhere ? 'no' : 'maybe';
}

/** Whether a route ends at a machine, or at any machine of a network. */
export function leadsTo(model: Model, route: Route, target: Element): Verdict {
  const isNetwork = target.type === NETWORK;
  const holds = (machine: Element): Verdict =>
    (isNetwork ? liesIn(model, machine, target) : machine === target ? 'yes' : 'no');
  const ends = route.targetIds?.map((id): Verdict => {
    const machines = model.candidates('cloudstack_instance', id);
    if (machines.length > 0) return all(any(machines.map(holds)), machines.length === 1 ? 'yes' : 'maybe');
    // An id from elsewhere may be that of any machine in the rule's network.
    const network = isNetwork ? target : networkOf(model, target);
    return all(network ? liesIn(model, route.via, network) : 'maybe', 'maybe');
  });
  return all(any(ends ?? route.targets.map(holds)), mayBeAbsent(route.via) ? 'maybe' : 'yes');
}

/** The routes of the model. What a tier without an ACL admits is up to the cloud, so it counts as unknown here. */
export function cautiousRoutes(model: Model): Route[] {
  const isBare = (network: Element): boolean => isSet(network.get('vpc_id')) && !hasAcl(network);
  return model.remember(cautiousRoutes, () => routesOf(model).map((route) => {
    const meetsAcl = route.route === 'forward' || route.route === 'static-nat';
    const isUnknown = meetsAcl && networksOf(model, ...route.targets).some(isBare);
    return isUnknown ? { ...route, inner: allowList(model, [], true) } : route;
  }));
}

/** What the internet reaches of some machines and networks. `isSure` is false if it may not reach them that way. */
export function exposuresTo(model: Model, targets: Element[]): (Exposure & { isSure: boolean })[] {
  return cautiousRoutes(model).flatMap((route) => {
    const verdict = any(targets.map((target) => leadsTo(model, route, target)));
    return (verdict === 'no' ? [] : follow(route))
      .map((exposure) => ({ ...exposure, isSure: verdict === 'yes' && exposure.sources.length > 0 }));
  });
}

/** Whether a machine is in a network that the model does not describe, and has no security group to filter it. */
export function isUnwatched(model: Model, machine: Element): boolean {
  const isFiltered = routesOf(model).some(({ route, via }) => route === 'security-group' && via === machine);
  return (networksOf(model, machine).length === 0 && !isFiltered) || hasSecondInterface(model, machine);
}

export function hasSecondInterface(model: Model, machine: Element): boolean {
  const id = identityOf(outputOf(machine, 'id'));
  return machine.type !== NETWORK && model.ofType('cloudstack_nic').map((nic) => nic.get('virtual_machine_id'))
    .some((each) => identityOf(each) === id || !model.find('cloudstack_instance', each));
}
