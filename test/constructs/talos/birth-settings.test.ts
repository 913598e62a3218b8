import { TerraformStack } from 'cdktf';
import { TalosPatch } from '../../../src';
import { jsonOf, local } from '../../support/inspect';
import { MEDIUM, newCluster, newVpc, variable } from '../../support/stacks';

const network = (settings: object) => TalosPatch.fromObject({ cluster: { network: settings } });

function recorded(props: object, poolPatches: TalosPatch[] = [], vpc = newVpc()) {
  const cluster = newCluster(props, vpc);
  cluster.addWorkerPool('w', { count: 1, size: MEDIUM, patches: poolPatches });
  return local(jsonOf(cluster), 'k8s_BirthPatchesNow');
}

test('patches of other settings are not recorded', () => {
  expect(recorded({ patches: [network({ cni: { name: 'none' } })] })).toBe('nothing');
});

test('what a patch of any group says of the name, ranges and domain is recorded, once and in order', () => {
  const domain = network({ dnsDomain: 'k.test' });
  expect(recorded({
    patches: [domain, TalosPatch.fromYaml('cluster:\n  clusterName: other\n')],
    controlPlane: { count: 1, size: MEDIUM, patches: [network({ serviceSubnets: ['10.48.0.0/16'] })] },
  }, [domain, network({ podSubnets: ['10.32.0.0/16', 'fd00::/56'] })])).toBe([
    'cluster.clusterName=other', 'cluster.network.dnsDomain=k.test',
    'cluster.network.podSubnets=10.32.0.0/16,fd00::/56', 'cluster.network.serviceSubnets=10.48.0.0/16',
  ].join(' '));
});

test('a token in a patch is recorded alike at every synth', () => {
  const vpc = newVpc();
  const { listValue } = variable(TerraformStack.of(vpc), 'pods', 'list(string)');
  expect(recorded({ patches: [network({ podSubnets: listValue })] }, [], vpc)).toBe('cluster.network.podSubnets=token');
});
