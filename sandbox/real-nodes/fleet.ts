import * as fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { CloudMachine } from './cloud';
import type { Enclosure } from './enclosure';
import type { Network } from './network';
import { Node } from './node';

/** Keeps a node running for each machine that should run. */
export class Fleet {
  private readonly nodes = new Map<string, Node>();
  /** Machines that are not for Talos, or whose boot failed. Stopping one gives it another try. */
  private readonly passedOver = new Set<string>();
  private made = 0;

  constructor(
    private readonly enclosure: Enclosure, private readonly network: Network,
    private readonly log: (line: string) => void,
  ) {}

  public consoles(): Record<string, string> {
    const booted = [...this.nodes.values()].filter(({ consoleFile }) => fs.existsSync(consoleFile));
    return Object.fromEntries(booted.map((node) => [node.machine.name, fs.readFileSync(node.consoleFile, 'utf8')]));
  }

  /** A node that ends by itself is booted again, which is how a container reboots. */
  public async follow(machines: CloudMachine[]): Promise<void> {
    for (const [id, node] of this.nodes) {
      const machine = machines.find((each) => each.id === id);
      if (machine?.running) continue;
      if (node.running) this.log(`${node.machine.name} is off`);
      this.passedOver.delete(id);
      await (machine ? node.halt() : node.remove());
      if (!machine) this.nodes.delete(id);
    }
    for (const machine of machines.filter(({ id, running }) => running && !this.passedOver.has(id))) {
      const node = this.nodes.get(machine.id) ?? new Node(this.enclosure, this.network, machine, this.made++);
      this.nodes.set(machine.id, node);
      if (!node.running) await this.boot(node, await machine.userData?.());
    }
  }

  private async boot(node: Node, userData?: string): Promise<void> {
    const { id, name, address } = node.machine;
    try {
      if (userData !== undefined && !isForTalos(userData)) throw new Error('its user data is not for Talos');
      await node.boot(userData ?? '');
      this.log(`${name} is booting at ${address}; its console is ${node.consoleFile}`);
    } catch (error) {
      this.passedOver.add(id);
      this.log(`${name} is not booted, because ${(error as Error).message}`);
    }
  }
}

/** Talos takes its configuration plain or gzipped. */
function isForTalos(userData: string): boolean {
  const bytes = Buffer.from(userData, 'base64');
  return (userData.startsWith('H4sI') ? gunzipSync(bytes) : bytes).includes('v1alpha1');
}
