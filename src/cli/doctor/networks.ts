import { Element, isSet, Model } from '../../analysis/model';
import { addressesOf, readCidr, without } from '../../analysis/reach/addresses';
import { numberOf } from '../../analysis/reach/cloudstack';
import { textOf } from '../../analysis/secrets/texts';
import { Cloud } from './cloud';
import { about, Finding, UNKNOWN } from './finding';
import { resolve, sourceOf } from './names';
import { askFor } from './settings';

/** The private ranges of RFC 1918 and RFC 6598. */
const PRIVATE = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10'];

/** The first releases with `allow.non.rfc1918.compliant.ips`, and with the groups of `NEW_GROUPS`. */
const PUBLIC_RANGES_SINCE = '4.20';
const NEW_GROUPS_SINCE = '4.22.1';
const NEW_GROUPS = /(?<=;)(curve25519|modp\d+s\d+)/g;

/** Values of the statistics' visibility that keep them off every public address. */
const HIDDEN = ['disabled', 'link-local', 'guest-network'];

/** Says if a network is too wide. CloudStack allows any width to a VPC, and to a root admin's network. */
async function widthFault(cloud: Cloud, cidr: string): Promise<string | undefined> {
  const prefix = cidr.split('/')[1];
  const limit = await cloud.setting('network.guest.cidr.limit');
  if (cloud.isRootAdmin || !(Number(prefix) < Number(limit.value))) return undefined;
  const request = askFor(limit, prefix, ' and restart the management server');
  return `is wider than the /${limit.value} that CloudStack allows a network; narrow it, or ${request}`;
}

/** Only a shared network may have public addresses, whoever asks. */
async function publicFault(cloud: Cloud, element: Element, cidr: string): Promise<string | undefined> {
  if (without(addressesOf([cidr]), addressesOf(PRIVATE)).length === 0) return undefined;
  const offering = await resolve(cloud.api, element, 'network_offering');
  if (offering && offering.guestiptype !== 'Isolated') return undefined;
  const fault = `is not private, so CloudStack refuses it; choose a range within ${PRIVATE.join(' or ')}`;
  if (cloud.isOlderThan(PUBLIC_RANGES_SINCE)) return fault;
  const allowed = await cloud.setting('allow.non.rfc1918.compliant.ips');
  return allowed.value === 'true' ? undefined : `${fault}, or ${askFor(allowed, 'true')}`;
}

/** Whether CloudStack will take the range of a new VPC or network. */
export async function checkRange(cloud: Cloud, element: Element): Promise<Finding[]> {
  const [cidr, isNetwork] = [element.get('cidr'), element.type === 'cloudstack_network'];
  if (!(isNetwork || element.type === 'cloudstack_vpc') || !isSet(cidr)) return [];
  if (typeof cidr !== 'string') return [about(element, 'warning', 'a range', UNKNOWN)];
  const faults = readCidr(cidr)
    ? [isNetwork ? await widthFault(cloud, cidr) : undefined, await publicFault(cloud, element, cidr)]
    : ['is not a CIDR such as 10.0.1.0/24'];
  return faults.flatMap((fault) => (fault ? about(element, 'failed', `range ${cidr}`, fault) : []));
}

/** Any balancer starts HAProxy's statistics page. A VPC's router admits it, and an isolated network's does not. */
export async function checkStatistics(cloud: Cloud, model: Model, rule: Element): Promise<Finding[]> {
  if (rule.type !== 'cloudstack_loadbalancer_rule') return [];
  const address = sourceOf(model, rule.get('ip_address_id'));
  if (address && /^cloudstack_(ipaddress|network)$/.test(address.type) && !isSet(address.get('vpc_id'))) return [];
  const subject = 'the router\'s statistics page';
  const visibility = await cloud.setting('network.loadbalancer.haproxy.stats.visibility');
  if (HIDDEN.includes(visibility.value)) return [about(rule, 'ok', subject, 'is not open to the internet')];
  const cure = askFor(visibility, 'disabled');
  const open = 'is open to the internet on the VPC\'s source NAT address';
  return [visibility.source === 'stock'
    ? about(rule, 'note', subject, `${open} on a stock cloud, at port 8081 and with a published password; ${cure}`)
    : about(rule, 'warning', subject, `${open}; ${cure}`)];
}

/** The statistics keep their port on every address, even where they are turned off. */
export async function checkListener(cloud: Cloud, rule: Element): Promise<Finding[]> {
  const port = rule.type === 'cloudstack_loadbalancer_rule' ? numberOf(rule.get('public_port')) : undefined;
  if (port === undefined) return [];
  const reserved = await cloud.setting('network.loadbalancer.haproxy.stats.port');
  if (port !== Number(reserved.value)) return [];
  const cure = `choose another port, or ${askFor(reserved, String(port + 1))}`;
  return [about(rule, 'failed', `balancer port ${port}`, `is kept for the router's statistics; ${cure}`)];
}

/** Older servers know fewer Diffie-Hellman groups. */
export function checkVpnGroups(cloud: Cloud, gateway: Element): Finding[] {
  if (gateway.type !== 'cloudstack_vpn_customer_gateway') return [];
  const groups = textOf([gateway.get('ike_policy'), gateway.get('esp_policy')]).match(NEW_GROUPS) ?? [];
  return groups.map((group) => {
    const [subject, needs] = [`VPN group ${group}`, `needs CloudStack ${NEW_GROUPS_SINCE} or later`];
    if (cloud.version === undefined) return about(gateway, 'warning', subject, `${needs}, and this hides its version`);
    const cure = 'use modp3072 in ikePolicy and espPolicy';
    return cloud.isOlderThan(NEW_GROUPS_SINCE)
      ? about(gateway, 'failed', subject, `${needs}, and this is ${cloud.version}; ${cure}`)
      : about(gateway, 'ok', subject, `is known to CloudStack ${cloud.version}`);
  });
}
