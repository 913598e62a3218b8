import { Lazy, TerraformLocal, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { DataHttp } from '../../../providers/http/data-http';
import { BirthValue } from '../../core/birth-value';
import { literal } from '../../core/literal';
import { addressOf, RawBlock } from '../../core/raw-block';
import { Member, Membership } from './membership';
import { ANSWER_SECONDS, documentsOf, kubernetesAccess, requestSettings, runMarker } from './readiness';

/** The first rounds are short, so that a wait that is nearly over ends soon. The very first lists without a watch. */
const FIRST_ROUNDS_SECONDS = [0, 2, 5, 8, 15, 30];

/** A CloudStack balancer closes a connection that has been silent for 50 seconds. */
const LONGEST_ROUND_SECONDS = 45;

const LONGEST_WAIT_SECONDS = 3600;

/** What `kubectl get nodes -o wide` prints. Whole Node objects would swell the state. */
const AS_TABLE = 'application/json;as=Table;g=meta.k8s.io;v=v1';
const [NAME, STATUS, INTERNAL_IP] = [0, 1, 5].map((column) => `row.cells[${column}]`);
const IS_READY = `startswith(${STATUS}, "Ready")`;

/** How long each round watches, so that all together last for the timeout. */
function roundsOf(timeoutSeconds: number): number[] {
  const rounds: number[] = [];
  for (let left = Math.min(timeoutSeconds, LONGEST_WAIT_SECONDS); left > 0; left -= rounds[rounds.length - 1]) {
    rounds.push(Math.min(left, FIRST_ROUNDS_SECONDS[rounds.length] ?? LONGEST_ROUND_SECONDS));
  }
  return rounds;
}

/** An expression for the rows of an answer. A list is one table, and a watch has one on each line. */
function rowsOf(round: DataHttp): string {
  const lines = `split("\\n", join("", data.http.${round.friendlyUniqueId}[*].response_body))`;
  return `flatten([for line in ${lines} : try(jsondecode(line).rows, jsondecode(line).object.rows, [])])`;
}

/** An expression for whether a machine configuration has this value at this path, which a patch may have set. */
function configHas(config: string, path: string, value: string): string {
  return `anytrue([for text in ${documentsOf(config)} : try(yamldecode(text).${path} == ${value}, false)])`;
}

/**
 * Ends each apply that changes a node by waiting until all nodes have registered and, given a pod network, are Ready.
 *
 * Terraform has no loop, and the http provider retries only a request that fails, which none does for a missing node.
 * So the wait is a row of rounds. Each watches the nodes for a while, or returns at once if none is missing any more.
 * `talos_cluster_health` would not do: it fails on a cordoned or foreign node, and overlooks NotReady under Cilium.
 */
export class NodeWait extends Construct {
  private readonly marker: BirthValue;
  private readonly podNetworks: TerraformResource[] = [];

  constructor(cluster: Construct, membership: Membership, gate: DataHttp, timeoutSeconds: number) {
    super(cluster, 'NodeWait');
    const each = (toList: (member: Member) => string[]): string[] =>
      Lazy.listValue({ produce: () => membership.members.flatMap(toList) });
    this.marker = runMarker(this, 'Marker', each(({ name }) => [name]), []);
    this.marker.addOverride('depends_on', Lazy.listValue({
      produce: () => [`data.http.${gate.friendlyUniqueId}`, ...this.podNetworks.map(addressOf)],
    }));
    const changing = each(({ machine, apply }) => [machine, apply].map(addressOf));
    this.marker.addOverride('lifecycle.replace_triggered_by', changing);

    const nodes = this.local('Nodes', Lazy.anyValue({
      produce: () => Object.fromEntries(membership.members.map(({ name, address, config }) =>
        [name, { address, config }])),
    }));
    const staysAway = configHas('node.config', 'machine.kubelet.skipNodeRegistration', 'true');
    let missing = this.local('Expected', `\${{ for name, node in ${nodes} : name => node.address if !${staysAway} }}`);

    const access = kubernetesAccess(membership);
    const rounds: DataHttp[] = [];
    let hasPodNetwork: string | undefined;
    for (const [index, seconds] of roundsOf(timeoutSeconds).entries()) {
      const watch = seconds > 0 ? `&watch=true&timeoutSeconds=${seconds}` : '';
      const round = new DataHttp(this, `Round${index}`, {
        ...requestSettings(this.marker, access, timeoutSeconds),
        url: `${access.host}/\${length(${missing}) == 0 ? "version" : "api/v1/nodes?includeObject=None${watch}"}`,
        requestHeaders: { Accept: AS_TABLE },
        requestTimeoutMs: (seconds + ANSWER_SECONDS) * 1000,
      });
      rounds.push(round);
      hasPodNetwork ??= this.podNetworkTest(`${nodes}["${membership.firstControlPlane.name}"].config`, round);
      missing = this.stillMissing(index, missing, round, hasPodNetwork);
    }
    this.conclude(missing, rounds[rounds.length - 1]);
  }

  /** Starts the wait only after this release, which brings the pod network. */
  public follow(release: TerraformResource): void {
    this.podNetworks.push(release);
  }

  private local(id: string, value: unknown): string {
    return `local.${new TerraformLocal(this, id, value).friendlyUniqueId}`;
  }

  /** A pod network that the user installs may come from another stack. One Ready node shows that it has come. */
  private podNetworkTest(config: string, firstRound: DataHttp): string {
    const isFromTalos = `!${configHas(config, 'cluster.network.cni.name', '"none"')}`;
    const isInUse = `anytrue([for row in ${rowsOf(firstRound)} : ${IS_READY}])`;
    return this.local('HasPodNetwork', Lazy.anyValue({
      produce: () => this.podNetworks.length > 0 || `\${${isFromTalos} || ${isInUse}}`,
    }));
  }

  /** A node counts under its name, or else by its address, since a patch may have given it another name. */
  private stillMissing(index: number, before: string, round: DataHttp, hasPodNetwork: string): string {
    const found = this.local(`Found${index}`, `\${flatten([for row in ${rowsOf(round)} : `
      + `[split(".", ${NAME})[0], ${INTERNAL_IP}] if ${IS_READY} || !${hasPodNetwork}])}`);
    return this.local(`Missing${index}`, `\${{ for name, address in ${before} : name => address `
      + `if !contains(${found}, name) && !contains(${found}, address) }}`);
  }

  /** Fails the apply if a node is missing. The next apply does not wait again, so it warns until one has. */
  private conclude(missing: string, lastRound: DataHttp): void {
    const path = literal(this.node.scope!.node.path);
    const again = `To wait again, apply with -replace=${addressOf(this.marker)}`;
    const waited = `length(data.http.${lastRound.friendlyUniqueId}) > 0`;
    const outcome = new BirthValue(this, 'Outcome', `\${${waited} ? "finished" : "unfinished"}`);
    outcome.addOverride('triggers_replace', this.marker.getStringAttribute('id'));
    outcome.addOverride('lifecycle.precondition', [{
      condition: `\${!(${waited}) || length(${missing}) == 0}`,
      error_message: `${path}: these nodes did not register or become Ready within readyTimeoutSeconds: `
        + `\${join(", ", keys(${missing}))}. Ask kubectl describe node and talosctl logs kubelet why. ${again}`,
    }]);
    const assert = [{
      condition: `\${${addressOf(outcome)}.input == "finished"}`,
      error_message: `${path}: the last wait for its nodes did not finish, so some may not be Ready. ${again}`,
    }];
    new RawBlock(this, 'Finished', (block) => ({ check: { [block.friendlyUniqueId]: { assert } } }));
  }
}
