import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { LocalBackend, TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import { parse, parseAllDocuments } from 'yaml';
import { canReach } from '../../../sandbox/packets';
import { AclRuleSet, CloudStackConnection, MachineImage, MachineSize, SecureVpc, TalosCluster } from '../../../src';
import { newApp, synth, tempFolder } from '../../support/synth';
import { ENGINES, Workspace } from '../support/engine';
import { needsProvider, program } from '../support/providers';
import { inSandbox } from './deployment';

const chart = path.join(__dirname, '../../../examples/talos-cluster/charts/hello');

/** Two VPCs with the same ranges and a cluster in each: one with every option, one with a template that exists. */
function twoClusters(folder: string, zoneId: string) {
  const stack = new TerraformStack(newApp(folder), 'both');
  new LocalBackend(stack, { path: 'terraform.tfstate' });
  new CloudStackConnection(stack, 'cloud');
  const common = {
    talosVersion: '1.13.0',
    kubernetesVersion: 'v1.35.0',
    controlPlane: { count: 1, size: MachineSize.offering('Medium Instance') },
    deletionProtection: false,
  };

  const vpc = new SecureVpc(stack, 'a', { zone: ` ${zoneId.toUpperCase()} `, project: 'other', cidr: '10.0.0.0/16' });
  const acl = new AclRuleSet(stack, 'closed', { vpc, allowAllOutbound: false });
  const full = new TalosCluster(stack, 'full', {
    ...common,
    network: vpc.addTier('nodes', { cidr: '10.0.1.0/24', acl }),
    adminCidrs: new TerraformVariable(stack, 'admins', { type: 'list(string)', default: ['127.0.0.1/32'] }).listValue,
    name: 'full',
    apiDnsName: 'API.example.com',
    internalVip: '10.0.1.250',
    uefi: true,
    spreadOverHosts: false,
    podCidr: '172.20.0.0/16',
    serviceCidr: '172.21.0.0/16',
    template: { osType: 'Other Linux (64-bit)' },
    secretsFile: 'secrets.yaml',
  });

  const other = new SecureVpc(stack, 'b', { zone: 'zone-1', cidr: '10.0.0.0/16' });
  const plain = new TalosCluster(stack, 'plain', {
    ...common,
    network: other.addTier('nodes', { cidr: '10.0.1.0/24' }),
    adminCidrs: ['127.0.0.1/32'],
    image: MachineImage.lookup('Ubuntu 24.04 LTS (x86_64)'),
  });

  for (const cluster of [full, plain]) cluster.addHelmChart('hello', { chart, values: { greeting: cluster.node.id } });
  const { endpoint, kubeconfig, talosconfig, publicIp } = full;
  new TerraformOutput(stack, 'access', { value: { endpoint, kubeconfig, talosconfig, publicIp }, sensitive: true });
  return synth(stack).dir;
}

needsProvider('talos').test.concurrent.each(ENGINES)('%s: every option, and two clusters in a stack', (engine) =>
  inSandbox(async ({ cloud, talos, env }) => {
    const workspace = new Workspace(engine, env);
    try {
      const folder = tempFolder();
      execFileSync(program('talosctl'), ['gen', 'secrets', '-o', path.join(folder, 'secrets.yaml')]);
      const secrets = parse(fs.readFileSync(path.join(folder, 'secrets.yaml'), 'utf8'));
      const dir = twoClusters(folder, (await cloud.call('listZones', { name: 'zone-1' })).zone[0].id);
      // Not in the workspace's own folder, because the import's path leads from the stack's output to the app.
      const inPlace = async (...args: string[]) => {
        const { code, output } = await workspace.run([`-chdir=${dir}`, ...args]);
        if (code !== 0) throw new Error(output);
        return output;
      };

      await inPlace('init');
      expect(await inPlace('apply', '-auto-approve')).not.toContain('Warning:');
      fs.rmSync(path.join(folder, 'secrets.yaml'));
      await inPlace('plan', '-detailed-exitcode');

      const access = JSON.parse(await inPlace('output', '-json', 'access'));
      expect(access.endpoint).toBe('https://api.example.com:6443');
      expect(parse(access.kubeconfig).clusters[0].cluster.server).toBe(access.endpoint);
      expect(parse(access.talosconfig).contexts.full)
        .toMatchObject({ endpoints: ['api.example.com'], ca: secrets.certs.os.crt });

      const node = (await talos.status()).nodes.find(({ name }) => name === 'full-cp-1')!;
      const documents = parseAllDocuments(node.config).map((document) => document.toJS());
      // This document exists only in the 1.12 format and later, so the import did not drag the contract down to 1.3.
      expect(documents.map(({ kind }) => kind)).toContain('HostnameConfig');
      expect(documents[0].cluster).toMatchObject({ id: secrets.cluster.id, allowSchedulingOnControlPlanes: true });

      const vpcId = cloud.state.vpcs.find(({ name }) => name === 'both-a')!.id;
      const reaches = (to: string) => canReach(cloud.state, { from: node.ip, to, protocol: 'tcp', port: 6443, vpcId });
      expect([reaches(access.publicIp), reaches('198.51.100.7')]).toEqual([true, false]);
      for (const [name, greeting] of [['full', 'full'], ['both-plain', 'plain']]) {
        const { body } = await talos.kube(name, 'GET', '/api/v1/namespaces/default/configmaps/hello');
        expect(body.data).toEqual({ greeting });
      }

      await inPlace('destroy', '-auto-approve');
      expect(cloud.leftovers()).toEqual([]);
    } finally {
      await workspace.dispose();
    }
  }));
