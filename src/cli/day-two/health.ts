import { setTimeout as sleep } from 'node:timers/promises';
import { CliError } from '../command';
import { Node } from './cluster-state';
import { NodeObject } from './kubernetes';
import type { Session, Step } from './session';
import { Member } from './talosctl';

/** `talosctl health` is silent while nothing changes, and a CloudStack balancer cuts a connection after 50 seconds. */
const LONGEST_CHECK_SECONDS = 40;
const PAUSE_MS = 1000;

/** Finds a node's Node object by name or else by address, since a patch may have given it another name. */
export function objectOf(node: Node, objects: NodeObject[]): NodeObject | undefined {
  return objects.find(({ name }) => name === node.name) ?? objects.find(({ address }) => address === node.address);
}

/**
 * Clears away what would fail every health check: the Node objects of removed machines, and the cordon that a failed
 * drain of ours has left. Returns the nodes that run on outside the code, which Talos must be told to expect.
 */
async function tidy({ kubernetes, progress }: Session, nodes: Node[]): Promise<Member[]> {
  const others: Member[] = [];
  const objects = await kubernetes.nodes();
  const known = new Set(nodes.map((node) => objectOf(node, objects)));
  for (const object of objects) {
    const { name, address, role } = object;
    if (object.isMarkedAsDraining) await kubernetes.endDrain(name);
    if (known.has(object)) continue;
    if (object.ready === 'Unknown') {
      progress(`    Deleting the Kubernetes node ${name}, which is not in the code and has gone silent.`);
      await kubernetes.deleteNode(name);
    } else if (address !== undefined) {
      others.push({ name, address, role });
    }
  }
  return others;
}

/** Names the nodes that are not Ready. From 1.13, `talosctl health` skips that under another pod network. */
async function unreadiness({ kubernetes }: Session): Promise<string | undefined> {
  const names = (await kubernetes.nodes()).filter(({ ready }) => ready !== 'True').map(({ name }) => name);
  return names.length > 0 ? `these nodes are not Ready: ${names.join(', ')}` : undefined;
}

/** Waits until Talos finds the cluster healthy, and every node is Ready. */
export async function awaitHealth(session: Session, nodes: Node[]): Promise<void> {
  const { talosctl, progress, timeoutSeconds } = session;
  const deadline = Date.now() + timeoutSeconds * 1000;
  for (;;) {
    // If the Kubernetes API is away, talosctl waits for it and says so.
    const others = await tidy(session, nodes).catch(() => []);
    const seconds = Math.max(1, Math.min(LONGEST_CHECK_SECONDS, Math.ceil((deadline - Date.now()) / 1000)));
    const complaint = await talosctl.health([...nodes, ...others], seconds)
      ?? await unreadiness(session).catch((error: Error) => error.message);
    if (complaint === undefined) return;
    if (Date.now() >= deadline) throw new CliError(`the cluster is not healthy after ${timeoutSeconds}s: ${complaint}`);
    progress(`    Checking again, because ${complaint}`);
    await sleep(PAUSE_MS);
  }
}

export function healthStep(session: Session): Step {
  return { title: 'Check the health of the cluster', run: () => awaitHealth(session, session.cluster.nodes) };
}
