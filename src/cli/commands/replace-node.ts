import { ClusterDescription, NodeDescription } from '../../analysis/talos/description';
import { CliError, Command } from '../command';
import { ClusterState, Node } from '../day-two/cluster-state';
import { Change, requireOnly, SavedPlan } from '../day-two/engine';
import { awaitHealth, healthStep } from '../day-two/health';
import { ReplacementNote } from '../day-two/replacement-note';
import { conduct, Procedure, Session, SESSION_OPTIONS, Step } from '../day-two/session';
import { balancersOver } from '../day-two/stack';

/** What else may change: these follow the new machine's id, address and image, or hold no data and stop nothing. */
const ALLOWED_CHANGES: Record<string, string[]> = {
  cloudstack_loadbalancer_rule: ['update'],
  cloudstack_template: ['create', 'delete'],
  talos_cluster_kubeconfig: ['update'],
  talos_machine_bootstrap: ['update'],
  talos_machine_configuration_apply: ['update'],
  talos_machine_secrets: ['update'],
  terraform_data: ['create'],
};

function clusterOf(clusters: ClusterDescription[], name: string): ClusterDescription {
  const cluster = clusters.find(({ nodes }) => nodes.some((node) => node.name === name));
  if (!cluster) {
    const names = clusters.flatMap(({ nodes }) => nodes.map((node) => node.name));
    throw new CliError(`no node is named "${name}"; choose one of: ${names.join(', ')}`);
  }
  return cluster;
}

/** @param replace what to replace on purpose. With nothing, the plan finishes a replacement that is half done */
async function planReplacement(
  { folder, cluster, engine }: Session, node: NodeDescription, replace = [node.imageRecord!],
): Promise<SavedPlan> {
  const own = [node.imageRecord, node.machine, node.apply];
  const markers = cluster.description.nodes.map(({ rollMarker }) => rollMarker);
  const expected = ({ address, type, actions }: Change): boolean =>
    own.includes(address) || markers.includes(address) || (ALLOWED_CHANGES[type] ?? []).includes(actions.join());
  // Without its balancers, replacing a pool's nodes one after another would leave an ingress with no members.
  const targets = [node.apply, ...balancersOver(folder, node.machine)];
  try {
    return requireOnly(await engine.plan(targets, replace), expected);
  } catch (error) {
    const { message } = error as Error;
    const isAboutNode = [node.machine, node.apply].some((address) => message.includes(address));
    if (!message.includes('prevent_destroy') || !isAboutNode) throw error;
    const number = cluster.description.nodes.indexOf(node) + 1;
    throw new CliError(`${node.name} has deletion protection; `
      + `set controlPlane.unprotectedNodes to [${number}] and run cdktf synth`);
  }
}

/** A download can fail or take half an hour, so it comes before the node is touched. */
function imageSteps({ engine }: Session, { changes }: SavedPlan): Step[] {
  const isNewImage = ({ type, actions }: Change): boolean =>
    type === 'cloudstack_template' && actions.join() === 'create';
  return changes.filter(isNewImage).map(({ address }) => ({
    title: 'Register the image for the new machine',
    run: async () => {
      const plan = await engine.plan([address]);
      await engine.apply(requireOnly(plan, ({ actions }) => actions.join() === 'create'));
    },
  }));
}

/** Removes the node's etcd member, unless it has left by itself. */
function leaveEtcdStep({ talosctl }: Session, name: string, address: string | undefined, via: Node): Step {
  return {
    title: `Make sure that ${name} has left etcd`,
    run: async () => {
      const member = (await talosctl.etcdMembers(via))
        .find(({ hostname, addresses }) => hostname === name || addresses.some((each) => each === address));
      if (member) await talosctl.removeEtcdMember(via, member);
    },
  };
}

function forgetStep({ kubernetes, progress }: Session, name: string): Step {
  return {
    title: `Delete the Kubernetes node ${name}`,
    // The successor registers under the same name, and would inherit the taints and the cloud's id of the old machine.
    run: () => kubernetes.deleteNode(name).catch((error: Error) => {
      progress(`    That failed (${error.message}). Run kubectl delete node ${name}, then reboot the new machine.`);
    }),
  };
}

function rebuildStep(session: Session, node: NodeDescription): Step {
  const { cluster, engine } = session;
  return {
    title: `Destroy the machine ${node.name}, and create it anew`,
    run: async () => {
      // Terraform would otherwise try to reset a node that no longer answers.
      if (cluster.has(node.apply)) await engine.forget(node.apply);
      await engine.apply(await planReplacement(session, node));
    },
  };
}

function returnStep(session: Session, name: string, withHealth: boolean): Step {
  const { cluster, engine, talosctl } = session;
  return {
    title: `Wait for ${name}${withHealth ? ', and check the health of the cluster' : ''}`,
    run: async () => {
      const { nodes } = new ClusterState(cluster.description, await engine.state());
      await talosctl.awaitNode(nodes.find((node) => node.name === name)!);
      if (withHealth) await awaitHealth(session, nodes);
    },
  };
}

/** With --again the note is not needed, and the Kubernetes API may be what the replacement is to mend. */
function noteStep(session: Session, note: ReplacementNote, stage: 'begun' | 'finished', again: boolean): Step {
  return {
    title: `Note in the cluster that the replacement has ${stage}`,
    run: () => note.write(stage).catch((error: Error) => {
      if (!again) throw error;
      session.progress(`    That failed, because ${error.message}.`);
    }),
  };
}

async function prepare(session: Session, name: string, again: boolean): Promise<Procedure> {
  const { cluster, talosctl, progress } = session;
  const node = cluster.description.nodes.find((each) => each.name === name)!;
  if (!node.imageRecord) {
    throw new CliError(`${name} is not a CloudStack machine; put a machine in maintenance mode at its address, `
      + `and apply with -replace=${node.machine}`);
  }
  if (!cluster.has(node.imageRecord)) throw new CliError(`${name} has not been created yet; apply instead`);
  cluster.requireNoPendingRemovals();
  const peers = cluster.controlPlanes.filter((each) => each.name !== name);
  if (peers.length === 0) {
    throw new CliError(`${name} is the only control plane, and holds the only copy of etcd; grow to three first`);
  }

  const silent: Node[] = [];
  for (const each of cluster.nodes) {
    if (!await talosctl.answers(each)) silent.push(each);
  }
  // This also tells a dead node from a cluster that we cannot reach.
  const livePeers = peers.filter((peer) => !silent.includes(peer));
  if (2 * livePeers.length <= cluster.controlPlanes.length) {
    throw new CliError(`too few control planes answer for etcd to have a majority without ${name}; `
      + `no answer from ${silent.map((each) => each.name).join(', ')}`);
  }

  const old = cluster.nodes.find((each) => each.name === name);
  const isAlive = old !== undefined && !silent.includes(old);
  // The cluster cannot be healthy while another node is dead.
  const othersAnswer = silent.every((each) => each === old);
  const note = new ReplacementNote(session, name, cluster.machineIdOf(node));
  const ending = [returnStep(session, name, othersAnswer), noteStep(session, note, 'finished', again)];
  const done = `${name} was replaced. Apply the stack, so that whatever uses its id or address follows.`;

  if (!again && await note.isRerun(isAlive)) {
    progress(`${name} already has its new machine, which stays. To replace that one too, add --again.`);
    const rest = await planReplacement(session, node, []);
    return { steps: [{ title: `Finish setting ${name} up`, run: () => session.engine.apply(rest) }, ...ending], done };
  }

  const plan = await planReplacement(session, node);
  if (!isAlive) progress(`${name} does not answer, so it cannot be drained.`);
  const drain: Step = { title: `Drain and reset ${name}`, run: () => talosctl.reset(old!) };
  return {
    steps: [
      ...imageSteps(session, plan),
      ...isAlive ? [healthStep(session)] : [],
      noteStep(session, note, 'begun', again),
      ...isAlive ? [drain] : [],
      ...node.role === 'controlplane' ? [leaveEtcdStep(session, name, old?.address, livePeers[0])] : [],
      forgetStep(session, name),
      rebuildStep(session, node),
      ...ending,
    ],
    done,
  };
}

export const replaceNode: Command = {
  name: 'replace-node',
  summary: 'Replace one node, live or dead, with a new machine of the size and image in the code',
  details: 'Run cdktf synth first. All that is on the node\'s disk is lost.\n'
    + 'To replace a node that answers but fails the health check, stop its machine first.',
  operands: ['NAME'],
  options: {
    ...SESSION_OPTIONS,
    again: { help: 'Replace the node even if this command has just built it' },
  },
  run: (invocation) => {
    const [name] = invocation.operands;
    const again = invocation.flag('again');
    return conduct(invocation, (clusters) => clusterOf(clusters, name), (session) => prepare(session, name, again));
  },
};
