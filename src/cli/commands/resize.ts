import { CliError, Command } from '../command';
import { Node } from '../day-two/cluster-state';
import { Change, requireOnly } from '../day-two/engine';
import { healthStep } from '../day-two/health';
import { CLUSTER_OPTION, conduct, Procedure, Session, SESSION_OPTIONS, Step } from '../day-two/session';
import { clusterNamed } from '../day-two/stack';

/** A machine's plan takes in the image pool, which registers new images and drops unused ones. */
function isHarmless({ type, actions }: Change): boolean {
  if (type === 'cloudstack_template') return actions.length === 1;
  return type === 'terraform_data' && actions.join() === 'create';
}

function updates(node: Node): (change: Change) => boolean {
  return ({ address, actions }) => address === node.machine && actions.join() === 'update';
}

function resizeStep({ engine, talosctl }: Session, node: Node): Step {
  return {
    title: `Stop, resize and start ${node.name}`,
    run: async () => {
      const plan = await engine.plan([node.machine]);
      await engine.apply(requireOnly(plan, (change) => isHarmless(change) || updates(node)(change)));
      await talosctl.awaitNode(node);
    },
  };
}

async function prepare(session: Session): Promise<Procedure> {
  const { cluster, engine } = session;
  const { name } = cluster.description;
  if (!cluster.nodes[0].imageRecord) throw new CliError(`the machines of ${name} are not CloudStack's`);
  cluster.requireNoPendingRemovals();
  const { changes } = requireOnly(
    await engine.plan(cluster.nodes.map((node) => node.machine)),
    (change) => isHarmless(change) || cluster.nodes.some((node) => updates(node)(change)),
  );
  const nodes = cluster.nodes.filter((node) => changes.some(updates(node)));
  return {
    steps: [healthStep(session), ...nodes.flatMap((node) => [resizeStep(session, node), healthStep(session)])],
    done: `No node of ${name} waits for a fixed offering. A custom size or a disk needs replace-node.`,
  };
}

export const resize: Command = {
  name: 'resize',
  summary: 'Move nodes to the fixed offering in the code, with a health check after each',
  details: 'Run cdktf synth first. An apply also goes one node at a time, but does not wait for etcd between them.',
  options: { ...SESSION_OPTIONS, cluster: CLUSTER_OPTION },
  run: (invocation) => conduct(invocation, (clusters) => clusterNamed(clusters, invocation.option('cluster')), prepare),
};
