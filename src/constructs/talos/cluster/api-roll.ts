import { TerraformCount, TerraformLocal, Token } from 'cdktf';
import { Construct } from 'constructs';
import { DataHttp } from '../../../providers/http/data-http';
import { BirthValue } from '../../core/birth-value';
import { literal } from '../../core/literal';
import { addressOf } from '../../core/raw-block';
import { Member, Membership } from './membership';
import { ANSWER_SECONDS, documentsOf, isNew, kubernetesAccess, requestSettings, runMarker } from './readiness';

/**
 * A kubelet notices a changed static pod within 20 seconds, and kills the old one 30 seconds after that. So a watch of
 * this length sees the restart begin, and ends before the server that it is connected to does.
 */
const ROUND_SECONDS = 25;
const MOST_ROUNDS = 6;

/** Each API server lists its address here while it is ready, in the object named "kubernetes". */
const SLICES = 'apis/discovery.k8s.io/v1/namespaces/default/endpointslices';
const WATCH = `${SLICES}?fieldSelector=metadata.name%3Dkubernetes&watch=true&timeoutSeconds=${ROUND_SECONDS}`;

/** An expression for the addresses in an answer: the object itself, or a watch with an event on each line. */
function addressesIn(body: string): string {
  const last = `jsondecode(reverse(split("\\n", trimspace(${body})))[0])`;
  return `flatten(try(${last}.object.endpoints[*].addresses, ${last}.endpoints[*].addresses, []))`;
}

/** Holds `next` back, in a run that changes what `previous` runs of Kubernetes, until that API server is back. */
function holdBack(
  previous: Member, next: Member, membership: Membership, count: number, timeoutSeconds: number,
): BirthValue {
  const scope = new Construct(next.scope, 'Roll');
  const { address, config } = previous;
  const node = `local.${new TerraformLocal(scope, 'Previous', { address, config }).friendlyUniqueId}`;
  // Talos restarts the API server for a change to the scheduler, too.
  const parts = `[for text in ${documentsOf(`${node}.config`)} : [yamldecode(text).cluster, `
    + 'try(yamldecode(text).machine.controlPlane, null)] if can(yamldecode(text).cluster)]';
  const marker = runMarker(scope, 'Marker', [`\${sha256(jsonencode(${parts}))}`], [previous.apply]);
  const birth = runMarker(scope, 'Birth', [], []);
  const settings = {
    ...requestSettings(marker, kubernetesAccess(membership), timeoutSeconds),
    count: TerraformCount.of(Token.asNumber(`\${${isNew(marker)} && !(${isNew(birth)}) ? 1 : 0}`)),
    requestTimeoutMs: (ROUND_SECONDS + ANSWER_SECONDS) * 1000,
  };

  // On a machine with several addresses, the API server may list another one.
  const isBack = (body: string): string =>
    `contains(${addressesIn(body)}, ${node}.address) || length(${addressesIn(body)}) >= ${count}`;
  const { host } = kubernetesAccess(membership);
  let round = new DataHttp(scope, 'Round1', { ...settings, url: `${host}/${WATCH}` });
  for (let number = 2; number <= Math.min(MOST_ROUNDS, timeoutSeconds / ROUND_SECONDS); number++) {
    const isOver = isBack(`data.http.${round.friendlyUniqueId}[0].response_body`);
    const url = `${host}/\${${isOver} ? "${SLICES}/kubernetes" : "${WATCH}"}`;
    round = new DataHttp(scope, `Round${number}`, { ...settings, url });
  }
  round.addOverride('lifecycle.postcondition', [{
    condition: `\${${isBack('self.response_body')}}`,
    error_message: `${literal(previous.scope.node.path)}: its API server has not come back from the new configuration, `
      + `so ${next.name} keeps the old one. Undo the edit and apply, or apply again to go on all the same.`,
  }]);
  next.apply.dependsOn = [...next.apply.dependsOn ?? [], `data.http.${round.friendlyUniqueId}`];
  return marker;
}

/**
 * Makes a change that restarts the API servers reach one control plane after another. Talos answers a new
 * configuration before it acts on it, so ordering the calls alone would restart them all within seconds.
 * Returns the marker of each node that waits, by the node's name.
 */
export function rollApiServers(membership: Membership, timeoutSeconds: number): Map<string, string> {
  const controlPlanes = membership.members.filter(({ role }) => role === 'controlplane');
  return new Map(controlPlanes.slice(1).map((next, index) =>
    [next.name, addressOf(holdBack(controlPlanes[index], next, membership, controlPlanes.length, timeoutSeconds))]));
}
