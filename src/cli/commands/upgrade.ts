import { CliError, Command } from '../command';
import { Node } from '../day-two/cluster-state';
import { requireOnly } from '../day-two/engine';
import { healthStep, objectOf } from '../day-two/health';
import { CLUSTER_OPTION, conduct, Procedure, Session, SESSION_OPTIONS, Step } from '../day-two/session';
import { clusterNamed } from '../day-two/stack';
import { Installed } from '../day-two/talosctl';
import { checkTalosctl, checkUpgrade, isCurrent, Recorded, Wanted } from '../day-two/upgrade-rules';

/** Sets records to the version in the code. */
async function record({ engine }: Session, ...records: string[]): Promise<void> {
  await engine.apply(requireOnly(await engine.plan(records, records), ({ address }) => records.includes(address)));
}

function show({ version, schematic }: Installed): string {
  return schematic ? `${version} (schematic ${schematic.slice(0, 8)})` : version;
}

function talosStep({ talosctl, kubernetes }: Session, node: Node, before: Installed, wanted: Wanted): Step {
  return {
    title: `Upgrade ${node.name} from ${show(before)} to ${wanted.installerImage}`,
    run: async () => {
      // A drain that fails leaves the node cordoned. By this mark, the next health check knows that it may undo that.
      await kubernetes.markAsDraining(objectOf(node, await kubernetes.nodes())?.name ?? node.name);
      await talosctl.upgrade(node, wanted.installerImage);
      // A node that cannot boot the new image falls back to the old one, and talosctl takes that for success.
      const after = await talosctl.installed(node);
      if (!isCurrent(wanted, after)) throw new CliError(`${node.name} came back with ${show(after)}`);
    },
  };
}

function kubernetesStep(session: Session, { running }: Recorded): Step {
  const { cluster, talosctl } = session;
  const { kubernetesVersion, kubernetesRunning, kubernetesTarget } = cluster.description;
  return {
    title: `Upgrade Kubernetes from ${running} to ${kubernetesVersion}`,
    run: async () => {
      // What talosctl refuses outright must not leave the upgrade marked as begun.
      await talosctl.upgradeKubernetes(cluster.controlPlanes[0], kubernetesVersion, true);
      await record(session, kubernetesTarget);
      await talosctl.upgradeKubernetes(cluster.controlPlanes[0], kubernetesVersion, false);
      await record(session, kubernetesRunning);
    },
  };
}

async function prepare(session: Session, reinstall: string[]): Promise<Procedure> {
  const { cluster, engine, talosctl, progress } = session;
  const { description } = cluster;
  cluster.requireNoPendingRemovals();
  const unknown = reinstall.find((name) => !cluster.nodes.some((node) => node.name === name));
  if (unknown !== undefined) throw new CliError(`${description.name} has no node named "${unknown}"`);

  const wanted = { ...description, installerImage: await engine.evaluate(description.installerImage) };
  const [running, target] = [description.kubernetesRunning, description.kubernetesTarget]
    .map((address) => cluster.recorded(address));
  const installed = new Map<string, Installed>();
  for (const node of cluster.nodes) installed.set(node.name, await talosctl.installed(node));
  checkUpgrade(wanted, { running, target }, installed);
  checkTalosctl(wanted, await talosctl.ownMinor());

  const work = cluster.nodes.flatMap((node) => {
    const before = installed.get(node.name)!;
    const isDue = !isCurrent(wanted, before) || reinstall.includes(node.name);
    return isDue ? [talosStep(session, node, before, wanted)] : [];
  });
  if (work.length > 0 && cluster.controlPlanes.length === 1) {
    progress('There is one control plane, so both APIs are away while it reboots.');
  }
  if (running !== wanted.kubernetesVersion) work.push(kubernetesStep(session, { running, target }));
  // The first check runs even with nothing to do: the last run may have stopped at its final one.
  return {
    steps: [healthStep(session), ...work.flatMap((step) => [step, healthStep(session)])],
    done: `${description.name} runs Talos ${wanted.talosVersion} and Kubernetes ${wanted.kubernetesVersion}. `
      + 'Apply the stack to bring the machine configurations in line.',
  };
}

async function prepareRecord(session: Session): Promise<Procedure> {
  const { name, kubernetesVersion, kubernetesRunning, kubernetesTarget } = session.cluster.description;
  const title = `Record that ${name} runs Kubernetes ${kubernetesVersion}`;
  return {
    steps: [{ title, run: () => record(session, kubernetesRunning, kubernetesTarget) }],
    done: `The next apply sends Kubernetes ${kubernetesVersion} to every node at once.`,
  };
}

export const upgrade: Command = {
  name: 'upgrade',
  summary: 'Upgrade Talos and Kubernetes on the running nodes to the versions in the code',
  details: 'Run cdktf synth first. Nodes go one at a time, control planes first, with a health check after each.\n'
    + 'It stops at the first failure, and the same command carries on from there.',
  options: {
    ...SESSION_OPTIONS,
    'cluster': CLUSTER_OPTION,
    'reinstall': { value: 'NODE', repeatable: true, help: 'Upgrade this node even if it seems up to date' },
    'record-kubernetes': { help: 'Touch no node, and only record that they all run kubernetesVersion' },
  },
  run: (invocation) => conduct(
    invocation,
    (clusters) => clusterNamed(clusters, invocation.option('cluster')),
    (session) => (invocation.flag('record-kubernetes')
      ? prepareRecord(session)
      : prepare(session, invocation.options('reinstall'))),
  ),
};
