import { STATISTICS_PORT } from '../reach/exposure';
import { numberOf } from '../reach/cloudstack';
import { fails, Rule } from '../rule';

export const balancerOnStatisticsPort: Rule = {
  id: 'balancer-on-statistics-port',
  severity: 'warning',
  summary: `A balancer rule listens on port ${STATISTICS_PORT}.`,
  reason: 'A router keeps that port for its statistics, on all its addresses and even where they are disabled, so '
    + 'CloudStack refuses the rule. It works only if the operator has moved `network.loadbalancer.haproxy.stats.port`, '
    + 'or if another device does the balancing. The port on the machines may be any.',
  cure: 'Choose another public port.',
  check: (model) => model.ofType('cloudstack_loadbalancer_rule')
    .filter((rule) => numberOf(rule.get('public_port')) === STATISTICS_PORT)
    .flatMap((rule) => fails(rule, `listens on port ${STATISTICS_PORT}, which a stock cloud refuses`)),
};
