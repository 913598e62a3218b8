// Every value here was printed by release 1. None may ever be edited: deployed rules carry these numbers and addresses.
import { AclRuleSet, Peer, Port } from '../../../../src';
import * as messages from '../../../../src/analysis/cloudstack/rule';
import * as traffic from '../../../../src/analysis/cloudstack/traffic';
import { jsonOf, only } from '../../../support/inspect';
import { newVpc } from '../../../support/stacks';
import { stackOf, text } from '../fixture';

jest.mock('../../../../src/analysis/cloudstack/rule', () =>
  ({ ...jest.requireActual('../../../../src/analysis/cloudstack/rule'), __esModule: true }));
jest.mock('../../../../src/analysis/cloudstack/traffic', () =>
  ({ ...jest.requireActual('../../../../src/analysis/cloudstack/traffic'), __esModule: true }));

function rules(editInPlace: boolean) {
  const vpc = newVpc();
  const acl = new AclRuleSet(stackOf(vpc), 'acl', { vpc, editInPlace });
  const office = Peer.ipv4('203.0.113.0/24');
  acl.denyIngress(Peer.ipv4('203.0.113.7/32'), Port.allTraffic());
  acl.allowIngress(office, Port.tcp(22), 'SSH');
  acl.allowIngress(office, Port.tcpRange(8000, 8100));
  acl.allowIngress(office, Port.icmp(8));
  acl.allowIngress(office, Port.icmp(3, 4));
  acl.allowIngress(Peer.ipv4('10.0.0.0/16'), Port.allIcmp());
  acl.denyEgress(Peer.anyIpv4(), Port.udp(53));
  return acl;
}

describe.each([['as they are', false], ['reworded', true]])('with messages %s', (_, isReworded) => {
  beforeEach(() => {
    if (!isReworded) return;
    jest.spyOn(messages, 'describeRule').mockReturnValue('some rule');
    jest.spyOn(traffic, 'describeTraffic').mockReturnValue('some traffic');
  });
  afterEach(() => jest.restoreAllMocks());

  test('errors use the words of the messages', () => {
    expect(() => rules(false).allowEgress(Peer.anyIpv4(), Port.udp(53)))
      .toThrow(isReworded ? 'got "some rule"' : 'got "allow udp/53 to 0.0.0.0/0"');
  });

  test('rules that are edited in place keep their addresses and numbers', () => {
    const acl = rules(true);
    acl.allowEgress(Peer.ipv4(text(acl, 'range')), Port.allTcp());
    const written = Object.entries<any>(jsonOf(acl).resource.cloudstack_network_acl_rule);
    expect(Object.fromEntries(written.map(([name, { rule }]) => [name, rule[0].rule_number]))).toEqual({
      'acl_10003-allow-tcp-1-65535-to-token_BDD87F38': 10003,
      'acl_10988-allow-tcp-8000-8100-from-203-0-113-0-24_B6C71F49': 10988,
      'acl_12302-allow-icmp-3-4-from-203-0-113-0-24_4818568D': 12302,
      'acl_12520-allow-tcp-22-from-203-0-113-0-24_8FF7740C': 12520,
      'acl_1903-deny-udp-53-to-0-0-0-0-0_72B44D44': 1903,
      'acl_6126-deny-all-traffic-from-203-0-113-7-32_0F07B017': 6126,
      'acl_65001-allow-all-traffic-to-0-0-0-0-0_F7AD30C4': 65001,
      'acl_9239-allow-icmp-8-from-203-0-113-0-24_4F3C1589': 9239,
      'acl_9574-allow-icmp-from-10-0-0-0-16_E93C3359': 9574,
    });
  });

  test('a list that is swapped whole keeps its name', () => {
    expect(only(jsonOf(rules(false)), 'cloudstack_network_acl').name).toBe('test-acl-41385c2c4ddf');
  });
});
