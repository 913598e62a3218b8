import { spawnSync } from 'node:child_process';
import * as yaml from 'yaml';
import { TalosCluster } from '../../../src';
import { ADD } from '../../constructs/talos/addons/fixture';
import { evaluate } from '../../support/evaluate';
import { blockOf, blocksOf, jsonOf } from '../../support/inspect';
import { MEDIUM, newCluster } from '../../support/stacks';
import { program } from '../support/providers';

const EXCLUDED = 'node.kubernetes.io/exclude-from-external-load-balancers';

/** The documents of each group's configuration, after Talos has accepted them without a warning. */
async function configsOf(props: any, build: (cluster: TalosCluster) => unknown): Promise<any[][]> {
  const cluster = newCluster(props);
  build(cluster);
  const json = jsonOf(cluster);
  const requests = [cluster.controlPlane, ...cluster.workerPools].map(({ configResource }) => {
    const block = blockOf(json, configResource);
    return {
      role: block.machine_type, talosVersion: block.talos_version, kubernetesVersion: block.kubernetes_version,
      clusterName: block.cluster_name, endpoint: block.cluster_endpoint, patches: block.config_patches,
      osVersion: props.talosVersion ?? 'v1.13.0',
    };
  });
  const stubs = Object.fromEntries(Object.entries(blocksOf(json)).map(([address, block]) =>
    address.startsWith('terraform_data.') ? [`${address}.input`, block.input] : [`${address}.ip_address`, '10.9.9.9']));
  return (await evaluate('terraform', json, requests, { key: 'k' }, stubs)).map((request: object) => {
    const { status, stdout, stderr } = spawnSync(program('talos-stand-in'), ['validate'], {
      input: JSON.stringify(request), encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return yaml.parseAllDocuments(stdout).map((document) => document.toJS());
  });
}

test.each([
  { talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0' },
  { talosVersion: 'v1.8.0', kubernetesVersion: '1.31.0' },
])('the full layer on %j', async (versions) => {
  const groups = await configsOf(versions, (cluster) => {
    for (const add of Object.values(ADD)) add(cluster);
    cluster.addWorkerPool('w', { count: 1, size: MEDIUM });
  });
  for (const documents of groups) {
    expect(documents[0].cluster)
      .toMatchObject({ network: { cni: { name: 'none' } }, externalCloudProvider: { enabled: true } });
    expect(documents.find(({ kind }) => kind === 'NetworkRuleConfig')).toMatchObject({
      portSelector: { ports: [2381, 9100, 10249, 10257, 10259] },
      ingress: [{ subnet: '10.0.1.0/24' }, { subnet: '10.244.0.0/16' }],
    });
  }
  const [[plane], [worker]] = groups;
  expect(plane.cluster).toMatchObject({
    proxy: { disabled: true },
    scheduler: { extraArgs: { 'bind-address': '0.0.0.0' } },
    controllerManager: { extraArgs: { 'bind-address': '0.0.0.0' } },
    etcd: { extraArgs: { 'listen-metrics-urls': 'http://0.0.0.0:2381' } },
  });
  expect([plane, worker].map(({ machine }) => machine.features.kubernetesTalosAPIAccess)).toEqual([
    { enabled: true, allowedRoles: ['os:etcd:backup'], allowedKubernetesNamespaces: ['etcd-backup'] }, undefined,
  ]);
});

test.each([
  [0, true, undefined, false], [0, true, 'v1.7', false], [1, true, undefined, true], [0, false, undefined, true],
])('with %i workers, balancers %s and contract %s, the control plane is excluded: %s',
  async (count, publicLoadBalancers, configContract, excluded) => {
    const [[plane]] = await configsOf({ configContract }, (cluster) => {
      ADD.controller(cluster, { publicLoadBalancers });
      cluster.addWorkerPool('w', { count, size: MEDIUM });
    });
    expect(EXCLUDED in (plane.machine.nodeLabels ?? {})).toBe(excluded);
  });

test('without Cilium, kube-proxy serves its metrics', async () => {
  const [[plane]] = await configsOf({}, ADD.monitoring);
  expect(plane.cluster.proxy.extraArgs).toEqual({ 'metrics-bind-address': '0.0.0.0:10249' });
});
