import { fails, Rule, unknown } from '../rule';
import { isLiteral } from '../secrets/texts';

const SECRETS = {
  cloudstack_vpn_customer_gateway: 'ipsec_psk',
  cloudstack_kubernetes_cluster: 'docker_registry_password',
  helm_release: 'repository_password',
};

export const resourceSecret: Rule = {
  id: 'resource-secret',
  severity: 'error',
  summary: 'A VPN key or a registry password is literal.',
  reason: 'It is written to the synthesized files and to your repository.',
  cure: 'Use a sensitive variable with no default.',
  check: (model) => Object.entries(SECRETS).flatMap(([type, name]) => model.ofType(type).flatMap((element) => {
    const verdict = isLiteral(element.written(name));
    if (verdict === 'unknown') return unknown(element, `the origin of ${name}`);
    return verdict ? fails(element, `${name} is a literal secret`) : [];
  })),
};
