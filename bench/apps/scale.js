// One cluster and one rule set. The arguments are the numbers of nodes and of rules.
const { App, TerraformStack } = require('cdktf');
const { CloudStackConnection, MachineSize, Peer, Port, SecureVpc, TalosCluster } = require('cdktf-sovereign');
const { measure } = require('./meter');

const [nodes, rules] = process.argv.slice(2).map(Number);

measure('synth', () => {
  // Not the example's folder, whose record of protected resources is of other stacks.
  const app = new App({ context: { cdktfJsonPath: 'scale/cdktf.json' } });
  const stack = new TerraformStack(app, 'scale');
  new CloudStackConnection(stack, 'cloud');
  const vpc = new SecureVpc(stack, 'vpc', { zone: 'zone-1', cidr: '10.0.0.0/16' });
  const network = vpc.addTier('nodes', { cidr: '10.0.0.0/20' });
  for (let index = 0; index < rules; index++) {
    const peer = Peer.ipv4(`172.16.${index % 50}.0/24`);
    // Neighbouring ranges overlap, so the search for unreachable rules has work to do.
    network.acl[index % 3 ? 'allowIngress' : 'denyIngress'](peer, Port.tcpRange(1000 + index, 1100 + index));
  }
  const size = MachineSize.offering('Medium Instance');
  new TalosCluster(stack, 'k8s', {
    network, adminCidrs: ['203.0.113.0/24'], talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0',
    podCidr: '10.128.0.0/12', controlPlane: { count: 3, size },
  }).addWorkerPool('general', { count: nodes - 3, size });
  app.synth();
});
