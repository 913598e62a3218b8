import { TerraformOutput, TerraformStack } from 'cdktf';
import { LoadBalancer, Peer, Port, PublicAddress, SecureVpc, VirtualMachine } from '../../../../src';
import { ADMIN, STATISTICS, STRANGER } from '../deployment';
import { Scenario } from './tenant';

const OPEN = ['balancer tcp/443', 'forward tcp/2222', STATISTICS];

/** Changes made by hand show in the plan, and the next apply undoes them. */
export const drift: Scenario = async (site) => {
  const { api } = site;
  await site.converge((stack: TerraformStack) => {
    const vpc = new SecureVpc(stack, 'vpc', { ...site.vpcProps, cidr: '10.0.0.0/16' });
    const network = vpc.addTier('app', { cidr: '10.0.1.0/24' });
    const target = new VirtualMachine(stack, 'app', { ...site.machineProps, network });
    const allowedSources = [Peer.ipv4(`${ADMIN}/32`)];
    const balancer = new LoadBalancer(stack, 'lb', { network });
    balancer.addListener('https', { port: 443, targets: [target], allowedSources });
    const forward = new PublicAddress(stack, 'ssh', { network });
    forward.addPortForward({ port: Port.tcp(2222), targetPort: 22, target, allowedSources });
    for (const [name, { publicIp }] of Object.entries({ balancer, forward })) {
      new TerraformOutput(stack, name, { value: publicIp });
    }
  });
  const repaired = async () => {
    const changes = await site.settle();
    expect(await site.exposedTo(ADMIN)).toEqual(OPEN);
    expect(await site.exposedTo(STRANGER)).toEqual([STATISTICS]);
    expect(site.state.balancers).toMatchObject([{ memberIds: [site.vm('app').id] }]);
    return changes;
  };

  await api.call('createNetworkACL', {
    aclid: site.state.networks[0].aclId!, number: '1', action: 'allow',
    protocol: 'tcp', startport: '22', endport: '22', cidrlist: `${STRANGER}/32`,
  });
  await api.call('deleteLoadBalancerRule', { id: site.state.balancers[0].id });
  await site.observe();
  expect(await site.exposedTo(STRANGER)).toEqual(['forward tcp/2222']);
  expect(await site.exposedTo(ADMIN)).toEqual(['forward tcp/2222']);
  expect(await repaired())
    .toEqual(['create loadbalancer_rule.lb_Port443', expect.stringMatching(/^update network_acl_rule\./)]);

  const { id } = site.vm('app');
  await api.call('destroyVirtualMachine', { id, expunge: 'true' });
  expect(await repaired()).toContain('create instance.app');
  expect(site.vm('app').id).not.toBe(id);
};
