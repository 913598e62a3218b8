import { connect, type Server, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { IPv4 } from 'ipaddr.js';
import type { Running } from '../tools/process';
import type { Enclosure } from './enclosure';
import { hold, NetworkNamespace } from './namespace';

/** Where the clients call from. The first is within the README's `adminCidrs`. */
export const CLIENTS = { admin: '203.0.113.7', stranger: '198.51.100.99' };
export type Client = keyof typeof CLIENTS;

/** The router's own address, which nodes and clients alike can reach. */
export const ROUTER = '198.18.0.1';

export interface Subnet {
  id: string;
  gateway: string;
  prefixLength: number;
}

/** Where machines wait in maintenance mode. Unlike a cloud's networks, clients can reach it. */
export const METAL: Subnet = { id: 'metal', gateway: '198.18.1.1', prefixLength: 24 };

/** One router, with a bridge for each network and a link to each client. None of it has a link to this machine. */
export class Network {
  public readonly router: NetworkNamespace;
  public readonly clients = {} as Record<Client, NetworkNamespace>;

  private readonly holders: Running[] = [];
  private readonly servers: Server[] = [];
  private readonly sockets = new Set<Socket>();
  private readonly bridges = new Map<string, { subnet: Subnet; name: string; members: Set<string> }>();
  private links = 0;

  constructor(private readonly enclosure: Enclosure) {
    this.router = enclosure.network;
  }

  public async start(): Promise<void> {
    const { kit } = this.enclosure;
    await this.router.ip('link set lo up', `address add ${ROUTER}/32 dev lo`);
    await this.router.run([...kit.commands.busybox, 'sysctl', '-w', 'net.ipv4.ip_forward=1']);
    await this.router.ip(`rule add priority 1 to ${METAL.gateway}/${METAL.prefixLength} lookup main`);
    for (const [name, address] of Object.entries(CLIENTS) as [Client, string][]) {
      const holder = await hold(kit, ['--net']);
      this.holders.push(holder);
      const client = this.clients[name] = new NetworkNamespace(kit, `/proc/${holder.pid}/ns/net`);
      const link = await this.connect(client, `${address}/32`, ROUTER);
      // A client reaches the router's public addresses, and no private one behind it.
      await this.router.ip(`route add ${address}/32 dev ${link}`, `rule add priority 2 iif ${link} prohibit`);
    }
  }

  /** Gives a node's namespace its eth0. Returns what unplugs it, once the node has ended. */
  public async plugIn(node: NetworkNamespace, address: string, subnet: Subnet): Promise<() => Promise<void>> {
    const { name, members } = await this.bridge(subnet);
    members.add(address);
    const link = await this.connect(node, `${address}/${subnet.prefixLength}`, subnet.gateway);
    await this.router.ip(`link set ${link} master ${name}`);
    return async () => {
      members.delete(address);
      if (members.size > 0) return;
      this.bridges.delete(subnet.id);
      await this.router.ip(`link delete ${name}`);
    };
  }

  /** Hands each connection to an address in a namespace to `accept`. */
  public async serve(
    namespace: NetworkNamespace, host: string, port: number, accept: (socket: Socket) => void,
  ): Promise<void> {
    const server = await namespace.listen(host, port);
    this.servers.push(server.on('connection', (socket) => {
      this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
      accept(socket);
    }));
  }

  /** Lets the admin reach a service on this machine's loopback, at the same URL. */
  public async share(url: string): Promise<void> {
    const { hostname, port } = requireLoopback(url);
    await this.serve(this.clients.admin, hostname, Number(port), relayTo(hostname, Number(port)));
  }

  public async stop(): Promise<void> {
    for (const server of this.servers) server.close();
    for (const socket of this.sockets) socket.destroy();
    for (const holder of this.holders) holder.kill('SIGKILL');
    await Promise.all(this.holders.map((holder) => holder.done));
  }

  private async bridge(subnet: Subnet): Promise<{ name: string; members: Set<string> }> {
    const known = this.bridges.get(subnet.id);
    if (known) return known;
    const range = `${subnet.gateway}/${subnet.prefixLength}`;
    if ([...this.bridges.values()].some((other) => overlap(other.subnet, subnet))) {
      throw new Error(`its network, ${range}, overlaps another that has nodes, and real nodes share one router`);
    }
    const bridge = { subnet, name: `bridge${++this.links}`, members: new Set<string>() };
    await this.router.ip(`link add ${bridge.name} up type bridge`, `address add ${range} dev ${bridge.name}`);
    this.bridges.set(subnet.id, bridge);
    return bridge;
  }

  /** Returns the name of the router's end. */
  private async connect(namespace: NetworkNamespace, address: string, gateway: string): Promise<string> {
    const link = `link${++this.links}`;
    await this.router.ip(`link add ${link} up type veth peer name eth0 netns ${namespace.file}`);
    await namespace.ip(
      'link set lo up', 'link set eth0 up', `address add ${address} dev eth0`,
      `route add default via ${gateway} dev eth0 onlink`,
    );
    return link;
  }
}

export function requireLoopback(url: string): URL {
  const parsed = new URL(url);
  if (/^127(\.\d+){3}$/.test(parsed.hostname) && parsed.port) return parsed;
  throw new Error(`Real nodes' clients have no way out to ${url}; give a URL such as http://127.0.0.1:8080/client/api`);
}

/** Passes a connection on to an address of this machine. */
export function relayTo(host: string, port: number): (socket: Socket) => void {
  return (socket) => void pipeline(socket, connect(port, host), socket, () => undefined);
}

function overlap(a: Subnet, b: Subnet): boolean {
  return IPv4.parse(a.gateway).match(IPv4.parse(b.gateway), Math.min(a.prefixLength, b.prefixLength));
}
