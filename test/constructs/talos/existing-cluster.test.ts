import { TerraformStack, TerraformVariable } from 'cdktf';
import { ITalosCluster, TalosCluster } from '../../../src';
import { all, blockOf, blocksOf, jsonOf, refuses } from '../../support/inspect';
import { newCluster } from '../../support/stacks';
import { newApp } from '../../support/synth';

const PEM = '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----';
const QUOTA = { objects: [{ apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'q' } }] };

function existing(changes: object = {}, stack = new TerraformStack(newApp(), 'shop')): ITalosCluster {
  const clientKey = new TerraformVariable(stack, 'key', { type: 'string', sensitive: true }).stringValue;
  const attributes = { host: 'https://192.0.2.1:6443', clusterCaCertificate: PEM, clientCertificate: PEM, clientKey };
  return TalosCluster.fromAttributes(stack, 'k8s', { ...attributes, ...changes });
}

test("an app's stack holds its releases and a provider for them, and nothing of the cluster", () => {
  const cluster = existing();
  const chart = cluster.addHelmChart('shop', { chart: 'oci://example.com/c', version: '1.0.0', namespace: 'shop' });
  const namespace = cluster.addManifest('base', { yaml: '{apiVersion: v1, kind: Namespace, metadata: {name: shop}}' });
  const json = jsonOf(cluster);
  expect(Object.keys(json.provider)).toEqual(['helm']);
  expect(json.provider.helm[0].kubernetes).toEqual({
    host: 'https://192.0.2.1:6443', cluster_ca_certificate: PEM, client_certificate: PEM, client_key: '${var.key}',
  });
  expect(new Set(Object.keys(blocksOf(json)).map((address) => address.split('.')[0])))
    .toEqual(new Set(['helm_release', 'terraform_data']));
  expect(blockOf(json, chart.resource)).toMatchObject({
    provider: `helm.${json.provider.helm[0].alias}`,
    depends_on: [`helm_release.${namespace.resource.friendlyUniqueId}`],
  });
});

test('manifests of one id in two stacks and in the cluster are three releases, so none deletes the others', () => {
  const clusters = [newCluster(), existing(), existing({}, new TerraformStack(newApp(), 'blog'))];
  const names = clusters.map((cluster) => all(jsonOf(cluster.addManifest('quota', QUOTA)), 'helm_release')[0].name);
  expect(new Set(names).size).toBe(3);
  // The hash is in users' state.
  expect(names.slice(0, 2)).toEqual(['manifest-quota', 'manifest-quota-cbc77d86']);
});

test('the credentials cross from a stack of the same app only as sensitive outputs', () => {
  const cluster = newCluster();
  const { host, clusterCaCertificate, clientCertificate, clientKey } = cluster;
  const shop = new TerraformStack(cluster.node.root, 'shop');
  existing({ host, clusterCaCertificate, clientCertificate, clientKey }, shop).addManifest('quota', QUOTA);
  const json = jsonOf(shop);
  expect(Object.values(json.provider.helm[0].kubernetes))
    .toEqual(Array(4).fill(expect.stringContaining('data.terraform_remote_state.')));
  expect(Object.values<any>(jsonOf(cluster).output).map(({ sensitive }) => sensitive)).toEqual(Array(4).fill(true));
});

test('a literal key is refused, and not shown', () => {
  expect(() => existing({ clientKey: 'HUSH' })).toThrow(/^shop\/k8s: clientKey is a literal secret(?!.*HUSH)/);
});

refuses([
  ['shop/k8s', 'host', '"http://192.0.2.1"', 'https://', () => existing({ host: 'http://192.0.2.1' })],
  ['shop/k8s', 'host', '"192.0.2.1"', 'https://', () => existing({ host: '192.0.2.1' })],
  ['shop/k8s', 'clientCertificate', '"8 characters"', 'base64', () => existing({ clientCertificate: 'LS0tLS1C' })],
  ['shop/k8s', 'clientKey', 'undefined', 'sensitive', () => existing({ clientKey: undefined })],
]);
