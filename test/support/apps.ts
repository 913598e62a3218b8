// The stacks that are validated, and whose addresses are pinned. A new example takes one line in STACKS.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformOutput, TerraformStack } from 'cdktf';
import { Environment as CleverApp } from '../../examples/clever-app/environment';
import { production } from '../../examples/clever-app/settings';
import { Environment as FirstVm } from '../../examples/first-vm/environment';
import { dev as firstVm } from '../../examples/first-vm/settings';
import { Environment as MaasLab } from '../../examples/maas-lab/environment';
import { dev as maasLab } from '../../examples/maas-lab/settings';
import { Environment as StorageAddOn } from '../../examples/storage-add-on/environment';
import { dev as storageAddOn } from '../../examples/storage-add-on/settings';
import { Environment } from '../../examples/talos-cluster/environment';
import { dev, prod } from '../../examples/talos-cluster/settings';
import { Environment as ThreeTier } from '../../examples/three-tier/environment';
import { dev as threeTier } from '../../examples/three-tier/settings';
import {
  AclRuleSet, CloudStackConnection, MachineImage, MachineSize, Peer, Port, S3StateBackend, TaintEffect, TalosPatch,
} from '../../src';
import { MEDIUM, newCluster, newVpc, UUID, variable } from './stacks';

export const STACKS: Record<string, (app: App) => TerraformStack> = {
  'talos-cluster-dev': (app) => new Environment(app, 'dev', dev),
  'talos-cluster-prod': (app) => new Environment(app, 'prod', prod),
  'storage-add-on': (app) => new StorageAddOn(app, 'dev', storageAddOn),
  'first-vm': (app) => new FirstVm(app, 'dev', firstVm),
  'three-tier': (app) => new ThreeTier(app, 'dev', threeTier),
  'maas-lab': (app) => new MaasLab(app, 'dev', maasLab),
  'clever-app': (app) => new CleverApp(app, 'production', production),
  'all-options': allOptions,
};

/** Writes a small chart into the app's folder, and returns its path. */
export function writeChart(app: App): string {
  const chart = path.join(path.dirname(app.outdir), 'chart');
  fs.mkdirSync(path.join(chart, 'templates'), { recursive: true });
  fs.writeFileSync(path.join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: chart\nversion: 0.1.0\n');
  fs.writeFileSync(path.join(chart, 'templates', 'a.yaml'), 'kind: ConfigMap\n');
  return chart;
}

/** Two VPCs and two clusters in a project, on an aliased provider: one from plain values, and one from tokens. */
function allOptions(app: App): TerraformStack {
  const stack = new TerraformStack(app, 'all');
  const text = (name: string) => variable(stack, name).stringValue;
  const number = (name: string) => variable(stack, name, 'number').numberValue;
  new S3StateBackend(stack, { bucket: 'b', key: 'k', endpoint: 'https://s3.example.com', encryption: true });
  const { provider } = new CloudStackConnection(stack, 'cloud', {
    alias: 'other', apiUrl: text('url'), apiKey: text('key'), secretKey: text('secret'), timeoutSeconds: 60,
  });

  const vpc = newVpc({ provider, project: 'p', vpcOffering: 'Redundant VPC offering', networkDomain: 'a.test' }, stack);
  const acl = new AclRuleSet(stack, 'acl', { vpc, allowAllOutbound: false, removeUnmanagedRules: false });
  acl.denyIngress(Peer.ipv4(text('blocked')), Port.allTraffic(), `\${HOME} "${text('reason')}"`);
  acl.allowEgress(Peer.anyIpv4(), Port.udpRange(53, 54));
  const network = vpc.addTier('nodes', { cidr: '10.0.1.0/24', acl });
  vpc.addTier('web', { cidr: '10.0.2.0/24', networkOffering: UUID }).allowTo(network, Port.icmp(8));
  const plain = newCluster({
    network, apiDnsName: 'k8s.example.com', internalVip: '10.0.1.250', uefi: true, expunge: false,
    secretsFile: 'secrets.yaml', configContract: 'v1.12', dependsOn: [vpc.resource],
    image: MachineImage.lookup('talos'),
    patches: [TalosPatch.fromYaml('machine:\n  env:\n    A: "${HOME}"\n')],
    controlPlane: { count: 3, size: MEDIUM, labels: { a: 'b' } },
  }, vpc, 'plain');
  plain.addWorkerPool('gpu', {
    count: 2, size: MachineSize.custom('Custom', { cpus: 4, memoryMib: 8192 }), rootDiskGib: 80,
    taints: [{ key: 'gpu', effect: TaintEffect.NO_SCHEDULE }],
  });
  plain.addWorkerPool('idle', { count: 0, size: MEDIUM });
  writeChart(app);
  const first = plain.addHelmChart('local', { chart: './chart', values: { 'a.b': null }, valuesYaml: 'a: "%{x}"' });
  plain.addHelmChart('oci', { chart: 'oci://example.com/c', version: '1.0.0', dependsOn: [first] });

  const second = newVpc({ provider, project: 'p', zone: text('zone'), cidr: text('cidr') }, stack, 'second');
  const tokens = newCluster({
    network: second.addTier('nodes', { cidr: text('tier') }),
    adminCidrs: variable(stack, 'admins', 'list(string)').listValue,
    ...Object.fromEntries(['schematic', 'installerImage', 'apiDnsName', 'podCidr', 'serviceCidr', 'internalVip']
      .map((prop) => [prop, text(prop)])),
    template: { osType: text('osType'), readyTimeoutSeconds: number('download') },
    controlPlane: { count: 1, size: MachineSize.offering(text('offering')), rootDiskGib: number('disk') },
    patches: [TalosPatch.fromYaml(text('patch'))],
  }, second, 'tokens');
  tokens.addWorkerPool('w', {
    count: 1, size: MachineSize.custom(text('custom'), { cpus: number('cpus'), memoryMib: number('memory') }),
    labels: { [text('labelKey')]: text('label') },
    taints: [{ key: text('taintKey'), value: text('taint'), effect: TaintEffect.NO_EXECUTE }],
  });
  tokens.addHelmChart('c', {
    chart: text('chart'), repository: text('repository'), version: text('chartVersion'), namespace: text('namespace'),
    releaseName: text('release'), valuesYaml: text('valuesYaml'), values: { replicas: number('replicas') },
  });
  new TerraformOutput(stack, 'kubeconfig', { value: plain.kubeconfig, sensitive: true });
  return stack;
}
