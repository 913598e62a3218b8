import { TerraformStack } from 'cdktf';
import { canReach } from '../../../../sandbox/packets';
import { AclRuleSet, Port, SecureVpc, VirtualMachine } from '../../../../src';
import { addRules, expected, flowsOf, RuleText } from '../acl-text';
import { Scenario } from './tenant';

const [DNS_TCP, DNS_UDP, SQL] = ['tcp/53', 'udp/53', 'tcp/5432'].map((traffic) => `allow in ${traffic} 10.0.1.0/24`);
const DENY = 'deny in tcp/5432 10.0.1.0/25';
const TIERS = { swapped: '10.0.2', edited: '10.0.3' };

/** The same edits give the same verdicts, whether they swap the whole list or change it in place. */
export const acls: Scenario = async (site) => {
  const program = (rules: RuleText[], withPeers = true) => (stack: TerraformStack) => {
    const vpc = new SecureVpc(stack, 'vpc', { ...site.vpcProps, cidr: '10.0.0.0/16' });
    if (withPeers) vpc.addTier('peers', { cidr: '10.0.1.0/24' }).allowFrom(vpc, Port.allTraffic());
    for (const [name, prefix] of Object.entries(TIERS)) {
      const editInPlace = name === 'edited';
      const acl = new AclRuleSet(stack, `${name}-acl`, { vpc, allowAllOutbound: false, editInPlace });
      addRules(acl, rules);
      // Until a tier has a machine, the server sends none of its rules to the router.
      const network = vpc.addTier(name, { cidr: `${prefix}.0/24`, acl });
      new VirtualMachine(stack, name, { ...site.machineProps, network });
    }
  };
  const wrongFlows = (rules: RuleText[]) => Object.values(TIERS).flatMap((prefix) => flowsOf(`${prefix}.10`))
    .filter((flow) => canReach(site.state, flow) !== expected(rules, flow));
  const listOf = (tier: string) => site.named(site.state.networks, `vpc-${tier}`).aclId;
  const sqlRules = () => site.state.aclRules
    .filter(({ aclId, startPort, action }) => aclId === listOf('edited') && startPort === 5432 && action === 'allow');

  await site.converge(program([DNS_TCP, SQL]));
  expect(wrongFlows([DNS_TCP, SQL])).toEqual([]);
  const [editedList, [{ id: sqlRule }]] = [listOf('edited'), sqlRules()];
  const machines = site.state.vms;

  for (const rules of [
    [DENY, DNS_UDP, SQL, DNS_TCP],
    [DNS_UDP.replace(' in ', ' out '), SQL, DENY.replace('5432', '53'), DNS_TCP, 'allow in icmp 10.0.1.0/25'],
  ]) {
    const swappedList = listOf('swapped');
    await site.converge(program(rules));
    expect(wrongFlows(rules)).toEqual([]);
    expect(listOf('swapped')).not.toBe(swappedList);
    expect(site.state.aclLists).toHaveLength(3);
    expect(listOf('edited')).toBe(editedList);
    expect(sqlRules()).toMatchObject([{ id: sqlRule }]);
  }

  expect(await site.converge(program([], false))).toContain('delete network.vpc_peers');
  expect(wrongFlows([])).toEqual([]);
  expect(site.state.aclLists).toHaveLength(2);
  expect(site.state.vms).toEqual(expect.arrayContaining(machines));
};
