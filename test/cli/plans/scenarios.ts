// The configurations that the plans in this folder were made from. `record.ts` makes the plans again.
import { allow, config, deny, id, OFFICE, WORLD } from '../../analysis/configs';

type Parts = Record<string, object>;

const zone = 'zone-1';
const ANY_ID = '0a1b2c3d-1111-4222-8333-abcdefabcdef';

function cloud(...parts: Parts[]): any {
  const terraform = { required_providers: { cloudstack: { source: 'cloudstack/cloudstack' } } };
  return { terraform, ...config(...parts) };
}

const machine = (name: string, network: string, more = {}) => ({
  name, zone, template: 'Ubuntu 24.04 LTS', service_offering: 'Medium Instance', network_id: id(network), ...more,
});
const tier = (name: string, third: number, aclId: string) => ({
  name, zone, cidr: `10.0.${third}.0/24`, network_offering: 'DefaultIsolatedNetworkOfferingForVpcNetworks',
  vpc_id: id('vpc.vpc'), acl_id: aclId,
});
const list = (name: string, more = {}) => ({ name, vpc_id: id('vpc.vpc'), ...more });
const numbered = (...rules: object[]) => rules.map((rule, index) => ({ rule_number: index + 1, ...rule }));
const ssh = (target: string, port: unknown = 2222) =>
  ({ protocol: 'tcp', public_port: port, private_port: 22, virtual_machine_id: id(target) });
const wall = (address: string, cidr: string, more = {}) =>
  ({ ip_address_id: id(address), rule: [{ protocol: 'tcp', cidr_list: [cidr], ports: ['2222'] }], ...more });

const VPC = { 'vpc.vpc': { name: 'vpc', zone, cidr: '10.0.0.0/16', vpc_offering: 'Default VPC offering' } };
const ISOLATED = {
  'network.net': {
    name: 'net', zone, cidr: '10.1.0.0/24', network_offering: 'DefaultIsolatedNetworkOfferingWithSourceNatService',
  },
  'instance.vm': machine('vm', 'network.net'),
};
const addresses = (more = {}) => ({ 'ipaddress.a': { network_id: id('network.net'), zone, ...more } });

/** The world may reach port 2222 of the second address. Whether that leads to SSH depends on the index. */
const indexed = (index: string, cidr = WORLD) => cloud(ISOLATED, addresses({ count: 2 }), {
  'firewall.wall': wall('ipaddress.a[1]', cidr),
  'firewall.office': wall('ipaddress.a[0]', OFFICE),
  'port_forward.ssh': { count: 1, ip_address_id: id(`ipaddress.a[${index}]`), forward: [ssh('instance.vm')] },
});

const RULES = {
  a: { number: 1, action: 'deny', port: '22' },
  b: { number: 2, action: 'allow', port: '20-25' },
};
const ruleOf = (each: string) => allow(WORLD, `\${${each}.value.port}`, {
  rule_number: `\${${each}.value.number}`, action: `\${${each}.value.action}`,
});
const WIDER = { rule: [allow(WORLD, '20-25', { rule_number: 9 })] };
const ALL_PORTS = { rule: [{ protocol: 'tcp', cidr_list: [OFFICE], ports: ['1-65535'] }] };
const LIST = { ...VPC, 'network_acl.acl': list('acl') };
const LISTS = { ...VPC, 'network_acl.acl': list('acl-${each.key}', { for_each: { x: 1, y: 2 } }) };

/** Planned with no state. */
export const FIRST_PLANS = {
  'index-plus-one': indexed('count.index + 1'),
  'index-plain': indexed('count.index'),
  'index-literal': indexed('1'),
  'index-closed': indexed('count.index + 1', OFFICE),
  'deny-through-local': {
    ...cloud(LIST, {
      'network_acl_rule.rules': { for_each: RULES, acl_id: '${local.acl}', rule: [ruleOf('each')] },
    }),
    locals: { acl: id('network_acl.acl') },
  },
  'deny-for-each': cloud(LIST, {
    'network_acl_rule.first': { for_each: { a: RULES.a }, acl_id: id('network_acl.acl'), rule: [ruleOf('each')] },
    'network_acl_rule.wider': { acl_id: id('network_acl.acl'), ...WIDER },
  }),
  'deny-dynamic': cloud(LIST, {
    'network_acl_rule.first': {
      acl_id: id('network_acl.acl'), dynamic: { rule: { for_each: { a: RULES.a }, content: ruleOf('rule') } },
    },
    'network_acl_rule.wider': { acl_id: id('network_acl.acl'), ...WIDER },
  }),
  'deny-in-another-list': cloud(LISTS, {
    'network_acl_rule.first': {
      for_each: { x: 1 },
      acl_id: id('network_acl.acl[each.key == "x" ? "y" : "x"]'),
      rule: numbered(deny(WORLD, '22')),
    },
    'network_acl_rule.wider': { acl_id: id('network_acl.acl["x"]'), ...WIDER },
  }),
  'forward-dynamic': cloud(ISOLATED, addresses(), {
    'firewall.wall': wall('ipaddress.a', OFFICE, ALL_PORTS),
    'port_forward.ssh': {
      ip_address_id: id('ipaddress.a'),
      dynamic: { forward: { for_each: [2222, 2223], content: ssh('instance.vm', '${forward.value}') } },
    },
  }),
  'forward-unknown-port': cloud(ISOLATED, addresses(), {
    'firewall.wall': wall('ipaddress.a', OFFICE, ALL_PORTS),
    'port_forward.ssh': {
      ip_address_id: id('ipaddress.a'), forward: [ssh('instance.vm', '${length(cloudstack_instance.vm.id)}')],
    },
  }),
};

const disk = (name: string, offering: string, more = {}) =>
  ({ [`disk.${name}`]: { name, zone, disk_offering: offering, ...more } });
const SITE = {
  ...VPC,
  'network.web': tier('web', 1, '${var.default_allow}'),
  'instance.vm': machine('vm', 'network.web'),
  'ipaddress.web': { vpc_id: id('vpc.vpc'), zone },
  'static_nat.nat': { ip_address_id: id('ipaddress.web'), virtual_machine_id: id('instance.vm') },
  'ipaddress.dns': { vpc_id: id('vpc.vpc'), zone },
  ...disk('sized', 'Custom', { size: 20 }),
  ...disk('offered', 'Large'),
};
const site = (...parts: Parts[]) => ({ ...cloud(SITE, ...parts), variable: { default_allow: {}, default_deny: {} } });

function renamed(more = {}): any {
  const json = site();
  const { dns, web } = json.resource.cloudstack_ipaddress;
  json.resource.cloudstack_ipaddress = { www: dns, web };
  return { ...json, ...more };
}

/** Applied, and then each of `EDITS` is planned against its state. */
export const DEPLOYED = site();

export const EDITS = {
  'disks-shrink': site(disk('sized', 'Custom', { size: 10 }), disk('offered', 'Small', { shrink_ok: true })),
  'disks-may-shrink': site(disk('sized', 'Custom', { size: 30 }), disk('offered', 'Small')),
  'disk-size-unknown': site({ 'network_acl.acl': list('acl') }, disk('sized', 'Custom', {
    size: '${length(cloudstack_network_acl.acl.id)}', shrink_ok: true,
  })),
  'address-renamed': renamed(),
  'address-moved': renamed({ moved: [{ from: 'cloudstack_ipaddress.dns', to: 'cloudstack_ipaddress.www' }] }),
  'acl-closed': site({
    'network_acl.acl': list('acl'),
    'network_acl_rule.rules': { acl_id: id('network_acl.acl'), rule: numbered(allow(OFFICE, '443')) },
    'network.web': tier('web', 1, id('network_acl_rule.rules')),
  }),
  'acl-foreign': site({ 'network.web': tier('web', 1, '${var.default_deny}') }),
};

const action = (name: string) => ({ events: ['after_create'], actions: [`action.clevercloud_${name}`] });

/** Only Terraform has actions. */
export const ACTIONS = {
  terraform: { required_providers: { clevercloud: { source: 'CleverCloud/clevercloud' } } },
  provider: {
    clevercloud: { endpoint: 'http://127.0.0.1:1', organisation: `orga_${ANY_ID}`, token: 'dummy', secret: 'dummy' },
  },
  action: {
    clevercloud_database_query: {
      purge: { config: { database_id: `postgresql_${ANY_ID}`, query: 'drop table hunter22' } },
    },
    clevercloud_fsbucket_upload: {
      site: { config: { fsbucket_id: `bucket_${ANY_ID}`, file: [{ local_path: 'file://a', remote_path: '/a' }] } },
    },
    clevercloud_application_reboot: { api: { config: { application_id: `app_${ANY_ID}` } } },
  },
  resource: {
    terraform_data: {
      release: {
        lifecycle: {
          action_trigger: ['database_query.purge', 'fsbucket_upload.site', 'application_reboot.api'].map(action),
        },
      },
      again: { lifecycle: { action_trigger: [action('database_query.purge')] } },
      script: { provisioner: [{ 'local-exec': { command: 'echo hunter22' } }] },
    },
  },
};

/** Only OpenTofu lists an ephemeral resource among the changes. */
export const EPHEMERAL = {
  terraform: { required_providers: { talos: { source: 'siderolabs/talos' } } },
  ephemeral: { talos_machine_secrets: { once: {} } },
  resource: { terraform_data: { it: { depends_on: ['ephemeral.talos_machine_secrets.once'] } } },
};
