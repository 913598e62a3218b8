import * as fs from 'node:fs';
import * as path from 'node:path';
import { type Running, start } from '../tools/process';
import type { Enclosure } from './enclosure';

export interface Rule {
  publicIp: string;
  publicPort: number;
  privatePort: number;
  /** Empty means everyone. */
  cidrs: string[];
  algorithm: string;
  proxyProtocol: boolean;
  members: { id: string; address: string }[];
}

/** HAProxy's configuration, with the settings that CloudStack gives a virtual router's. */
export function haproxyConfig(rules: Rule[]): string {
  const listen = (rule: Rule): string[] => [
    `listen ${rule.publicIp}-${rule.publicPort}`,
    `  bind ${rule.publicIp}:${rule.publicPort}`,
    `  balance ${rule.algorithm.toLowerCase()}`,
    // The router reads HTTP on this one port, whatever the rule says.
    ...rule.publicPort === 80 ? ['  mode http', '  option httpclose', '  option forwardfor'] : [],
    ...rule.cidrs.map((cidr) => `  acl allowed src ${cidr}`),
    ...rule.cidrs.length > 0 ? ['  tcp-request connection reject unless allowed'] : [],
    ...rule.members.map(({ address }) =>
      `  server ${address} ${address}:${rule.privatePort} check${rule.proxyProtocol ? ' send-proxy' : ''}`),
  ];
  return [
    'global', '  maxconn 4096', '  nbthread 1',
    'defaults', '  mode tcp', '  retries 3', '  option redispatch',
    '  timeout connect 5s', '  timeout client 50s', '  timeout server 50s',
    ...rules.flatMap(listen), '',
  ].join('\n');
}

/** Real HAProxy on the router. */
export class Balancer {
  private readonly running = new Set<Running>();
  private config = haproxyConfig([]);

  constructor(private readonly enclosure: Enclosure, private readonly log: (line: string) => void) {}

  /** As on a router, connections that are open keep the old process until they end. */
  public async serve(rules: Rule[]): Promise<void> {
    const config = haproxyConfig(rules);
    if (config === this.config) return;
    const { network, dir, kit } = this.enclosure;
    await network.ip(...new Set(rules.map(({ publicIp }) => `address replace ${publicIp}/32 dev lo`)));
    this.config = config;
    this.log(rules.map((rule) => `${rule.publicIp}:${rule.publicPort} to ${rule.members.length}`).join(', ') || 'idle');
    // HAProxy refuses to start with nothing to listen on.
    if (rules.length === 0) return this.stop();

    const file = path.join(dir, 'haproxy.cfg');
    fs.writeFileSync(file, config);
    const older = [...this.running].map(({ pid }) => String(pid));
    const command = [...kit.commands.haproxy, '-db', '-f', file, ...older.length > 0 ? ['-sf', ...older] : []];
    const haproxy = start(...network.enter(command), { env: { PATH: process.env.PATH } });
    this.running.add(haproxy);
    void haproxy.done.then(({ code, output }) => {
      this.running.delete(haproxy);
      if (code === 1) this.log(`HAProxy failed: ${output}`);
    });
  }

  public async stop(): Promise<void> {
    for (const haproxy of this.running) haproxy.kill('SIGKILL');
    await Promise.all([...this.running].map(({ done }) => done));
  }
}
