import { exposuresOf, STATISTICS_PORT } from '../reach/exposure';
import { Rule } from '../rule';

export const statisticsPortOpen: Rule = {
  id: 'statistics-port-open',
  severity: 'warning',
  summary: 'A router serves its balancer\'s statistics to the world.',
  reason: `Once a VPC has a balancer rule, its router answers on port ${STATISTICS_PORT} of the source NAT address, `
    + 'with a password that is the same on every stock cloud. The page lists each balancer and its members. No ACL or '
    + 'source list applies, and only the operator can see or change the setting. In an isolated network, the firewall '
    + 'of that address decides.',
  cure: 'Ask the operator to set network.loadbalancer.haproxy.stats.visibility to disabled, then acknowledge this.',
  check: (model) => exposuresOf(model)
    .filter(({ route, world }) => route === 'statistics' && world !== 'no')
    .map(({ via, world, balancers = [] }) => ({
      element: via,
      message: `${world === 'yes' ? 'has' : 'may have'} a balancer that makes a stock router open port `
        + `${STATISTICS_PORT} to the world`,
      unknown: world !== 'yes',
      alsoCoveredBy: [balancers],
    })),
};
