import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as yaml from 'yaml';
import { TaintEffect, TalosPatch } from '../../src';
import { FIRST_TALOS_OF_KIND } from '../../src/analysis/talos/document-kinds';
import { checkPatchShape } from '../../src/analysis/talos/patch-shape';
import { BAD_PATCHES, FATAL_PATCHES } from '../support/bad-patches';
import { evaluate } from '../support/evaluate';
import { blockOf, blocksOf, jsonOf } from '../support/inspect';
import { MEDIUM, newCluster } from '../support/stacks';
import { program } from './support/providers';

const ADDRESS = '198.51.100.7';
const REQUEST = {
  role: 'worker', talosVersion: 'v1.13', kubernetesVersion: '1.35.0', clusterName: 'c', endpoint: 'https://c.test:6443',
};

function validate(request: object) {
  return spawnSync(program('talos-stand-in'), ['validate'], { input: JSON.stringify(request), encoding: 'utf8' });
}

/** The documents of each role's configuration, after Talos has accepted them without a warning. */
async function configsOf(props: any, pool?: object): Promise<any[][]> {
  const cluster = newCluster(props);
  if (pool) cluster.addWorkerPool('w', { count: 1, size: MEDIUM, ...pool });
  const json = jsonOf(cluster);
  const inputs = [cluster.controlPlane, ...cluster.workerPools].map(({ configResource }) => {
    const block = blockOf(json, configResource);
    return {
      role: block.machine_type, talosVersion: block.talos_version, kubernetesVersion: block.kubernetes_version,
      clusterName: block.cluster_name, endpoint: block.cluster_endpoint, patches: block.config_patches,
    };
  });
  const stubs = Object.fromEntries(Object.entries(blocksOf(json)).map(([address, block]) =>
    address.startsWith('terraform_data.') ? [`${address}.input`, block.input] : [`${address}.ip_address`, ADDRESS]));
  return (await evaluate('terraform', json, inputs, {}, stubs)).map((request: object) => {
    const { status, stdout, stderr } = validate({ ...request, osVersion: props.talosVersion ?? 'v1.13.0' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return yaml.parseAllDocuments(stdout).map((document) => document.toJS());
  });
}

describe.each([
  { talosVersion: 'v1.13.0', kubernetesVersion: '1.36.0' },
  { talosVersion: 'v1.13.0', kubernetesVersion: '1.31.0', configContract: 'v1.7' },
  { talosVersion: 'v1.12.6', kubernetesVersion: '1.35.0' },
  { talosVersion: 'v1.11.0', kubernetesVersion: '1.34.0' },
  { talosVersion: 'v1.8.0', kubernetesVersion: '1.26.0' },
])('%j', (versions) => {
  test('defaults', async () => {
    const [[plane], [worker]] = await configsOf(versions, {});
    for (const [type, config] of Object.entries({ controlplane: plane, worker })) {
      expect(config).toMatchObject({
        machine: {
          type, certSANs: [ADDRESS], kubelet: { image: `ghcr.io/siderolabs/kubelet:v${versions.kubernetesVersion}` },
          install: { image: expect.stringMatching(`/cloudstack-installer/[0-9a-f]{64}:${versions.talosVersion}$`) },
        },
        cluster: {
          controlPlane: { endpoint: `https://${ADDRESS}:6443` },
          network: { podSubnets: ['10.244.0.0/16'], serviceSubnets: ['10.96.0.0/12'] },
        },
      });
    }
    expect(plane.cluster).toMatchObject({ clusterName: 'test-k8s', allowSchedulingOnControlPlanes: false });
  });

  test('all options', async () => {
    const env = { GREETING: '${HOME} %{x} "q" \\n' };
    const taints = [{ key: 'example.com/gpu', value: 'true', effect: TaintEffect.NO_SCHEDULE }];
    const [[plane], [worker]] = await configsOf({
      ...versions, apiDnsName: 'k8s.example.com', internalVip: '10.0.1.250', installerImage: 'example.com/i:1',
      podCidr: '172.16.0.0/16', serviceCidr: '172.17.0.0/20', patches: [TalosPatch.fromObject({ machine: { env } })],
      controlPlane: {
        count: 3, size: MEDIUM, allowWorkloads: true, labels: { tier: 'control' },
        patches: [TalosPatch.fromYaml('cluster: {etcd: {advertisedSubnets: [10.0.1.0/24]}}')],
      },
    }, {
      labels: { 'example.com/gpu': '010' }, taints,
      patches: [TalosPatch.fromObject({ machine: { sysctls: { 'vm.max_map_count': '262144' } } })],
    });
    for (const config of [plane, worker]) {
      expect(config).toMatchObject({
        machine: { env, certSANs: [ADDRESS, 'k8s.example.com'], install: { image: 'example.com/i:1' } },
        cluster: { network: { podSubnets: ['172.16.0.0/16'], serviceSubnets: ['172.17.0.0/20'] } },
      });
    }
    expect(plane).toMatchObject({
      machine: {
        nodeLabels: { tier: 'control' }, network: { interfaces: [{ dhcp: true, vip: { ip: '10.0.1.250' } }] },
      },
      cluster: {
        allowSchedulingOnControlPlanes: true, etcd: { advertisedSubnets: ['10.0.1.0/24'] },
        apiServer: { certSANs: expect.arrayContaining(['k8s.example.com', '10.0.1.250']) },
      },
    });
    expect(worker.machine).toMatchObject({
      nodeLabels: { 'example.com/gpu': '010' }, sysctls: { 'vm.max_map_count': '262144' },
      kubelet: { extraConfig: { registerWithTaints: taints } },
    });
    expect([worker.machine.network?.interfaces, plane.machine.sysctls]).toEqual([undefined, undefined]);
  });
});

test('without workers, pods run on the control planes', async () => {
  const [[plane]] = await configsOf({});
  expect(plane.cluster.allowSchedulingOnControlPlanes).toBe(true);
});

test('Talos accepts the request that the bad patches are added to', () => {
  expect(validate({ ...REQUEST, patches: ['machine: {env: {A: b}}'] })).toMatchObject({ status: 0 });
});

test.each([...BAD_PATCHES, ...FATAL_PATCHES].map(([patch]) => patch))('Talos refuses %j too', (patch) => {
  expect(validate({ ...REQUEST, patches: [patch] })).toMatchObject({ status: 1, stdout: '' });
});

test.each(['', 'machine', 'cluster'])('the shape check knows the same keys as Talos under "%s"', (section) => {
  // Each key that Talos knows anywhere is a struct tag in the program. Talos lists those that do not belong here.
  const tags = fs.readFileSync(program('talos-stand-in'), 'latin1').match(/(?<=yaml:")[a-zA-Z]\w*/g)!;
  const keys = [...new Set(tags)].filter((key) => section !== '' || key !== 'kind').sort();
  const patchOf = (names: string[]) => {
    const mapping = Object.fromEntries(names.map((name) => [name, null]));
    return section ? { [section]: mapping } : mapping;
  };
  const patch = yaml.stringify(patchOf(keys.filter((key) => key !== 'apiVersion')));
  const { stderr } = validate({ ...REQUEST, patches: [patch] });
  const listed = yaml.parse(stderr.split('unknown keys found during decoding:\n')[1]);
  const unknown = { apiVersion: null, ...(section ? listed[section] : listed) };
  const accepted = keys.filter((key) => {
    try {
      checkPatchShape([patchOf([key])], ['controlplane']);
      return true;
    } catch {
      return false;
    }
  });
  expect(accepted.length).toBeGreaterThan(4);
  expect(accepted).toEqual(keys.filter((key) => !(key in unknown)));
});

test('the table of document kinds has exactly those that Talos reads', () => {
  const words = fs.readFileSync(program('talos-stand-in'), 'latin1').match(/(?<=\*[a-z]+\.)\w+(?=V1Alpha1\b)/g)!;
  // Most kinds are named after their Go type. One that is not, and that the table lacks, would be missed here.
  const candidates = new Set([...words, ...FIRST_TALOS_OF_KIND.keys(), 'SysctlConfig']);
  const isRead = (kind: string) =>
    !validate({ ...REQUEST, patches: [`{apiVersion: v1alpha1, kind: ${kind}}`] }).stderr.includes('not registered');
  expect(words.length).toBeGreaterThan(30);
  expect([...candidates].filter(isRead).sort()).toEqual([...FIRST_TALOS_OF_KIND.keys()].sort());
});
