import { Fn, TerraformLocal, TerraformStack, Token } from 'cdktf';
import { cloudstack } from '../../src';
import { notesOf } from '../../src/analysis/model';
import { balancersOver } from '../../src/cli/day-two/stack';
import { addressOf } from '../../src/constructs/core/raw-block';
import { blocksOf, jsonOf } from '../support/inspect';
import { MEDIUM, newCluster } from '../support/stacks';
import { synth } from '../support/synth';

test('a stack has one set of notes, and each address in them is that of a resource', () => {
  const cluster = newCluster();
  cluster.addWorkerPool('web', { count: 2, size: MEDIUM });
  cluster.addCilium();
  cluster.addManifest('data', { objects: [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'data' } }] });
  const json = jsonOf(cluster);
  expect(Object.keys(json['//']).sort()).toEqual(['cdktf-sovereign', 'metadata', 'outputs']);

  const notes = notesOf(json);
  expect(notes).toMatchObject({
    version: 2,
    stackPath: 'test',
    numberedGroups: { 'test/k8s/cp': 1, 'test/k8s/web': 2 },
    addOns: { 'test/k8s/Cilium': { id: 'Cilium', cluster: 'test/k8s' } },
  });
  expect(Object.values(notes.keptObjects)).toEqual([['Namespace data']]);
  const [{ machines }] = Object.values(notes.imagePools);
  expect(machines).toEqual(notes.clusters['test/k8s'].nodes.map(({ machine }) => machine));
  const addresses = [...machines, ...Object.keys(notes.imagePools), ...Object.keys(notes.keptObjects)];
  expect(Object.keys(blocksOf(json))).toEqual(expect.arrayContaining(addresses));
});

test('the notes of release 1 are read', () => {
  const [acknowledged, clusters] = [{ a: { 'plain-http': 'a lab' } }, { 'a/k8s': { name: 'a-k8s' } }];
  expect(notesOf({ '//': { checks: { acknowledged }, talosClusters: clusters } }))
    .toMatchObject({ version: 1, acknowledged, clusters, renames: [], imagePools: {} });
});

test('notes of a later version are refused, and not misread', () => {
  expect(() => notesOf({ '//': { 'cdktf-sovereign': { version: 3 } } })).toThrow('has notes of version 3');
});

test('the balancers over a machine are found through locals, and not by the look of an address', () => {
  const cluster = newCluster();
  const stack = TerraformStack.of(cluster);
  const [first, second] = cluster.addWorkerPool('web', { count: 2, size: MEDIUM }).nodes;
  const rule = (name: string, memberIds: string[], description?: string) =>
    addressOf(new cloudstack.loadbalancerRule.LoadbalancerRule(stack, name, {
      name, description, memberIds, algorithm: 'source', ipAddressId: 'a', publicPort: 80, privatePort: 80,
      cidrlist: ['203.0.113.0/24'],
    }));
  const over = [
    rule('joined', Token.asList(Fn.concat([[second.machineId], [first.machineId]]))),
    rule('local', new TerraformLocal(stack, 'members', [first.machineId]).asList),
  ];
  rule('other', [second.machineId], `not ${first.machineId}`);
  const { dir } = synth(stack);
  expect(balancersOver(dir, addressOf(first.resource))).toEqual(over);
  expect(balancersOver(dir, addressOf(cluster.controlPlane.nodes[0].resource)))
    .toEqual(cluster.balancerResources.map(addressOf));
});
