import { Client, Params } from './client';

/** What the scenarios need from a cloud: the variable that names it, the list that holds it, and its default. */
const SETTINGS = {
  zone: ['ZONE', 'Zones'],
  project: ['PROJECT', 'Projects'],
  template: ['TEMPLATE', 'Templates'],
  offering: ['OFFERING', 'ServiceOfferings', 'Small Instance'],
  largerOffering: ['LARGER_OFFERING', 'ServiceOfferings', 'Medium Instance'],
  customOffering: ['CUSTOM_OFFERING', 'ServiceOfferings', 'Custom'],
  diskOffering: ['DISK_OFFERING', 'DiskOfferings', 'Custom'],
  networkOffering: ['NETWORK_OFFERING', 'NetworkOfferings', 'DefaultIsolatedNetworkOfferingWithSourceNatService'],
  tierOffering: ['TIER_OFFERING', 'NetworkOfferings', 'DefaultIsolatedNetworkOfferingForVpcNetworks'],
  vpcOffering: ['VPC_OFFERING', 'VPCOfferings', 'Default VPC offering'],
};

type Setting = keyof typeof SETTINGS;

/** The cloud's own record of each thing that the environment names. */
export type Target = Record<Setting, any>;

export const CREDENTIALS = ['CLOUDSTACK_API_URL', 'CLOUDSTACK_API_KEY', 'CLOUDSTACK_SECRET_KEY'];

export const variableOf = (setting: Setting) => `CLOUDSTACK_TEST_${SETTINGS[setting][0]}`;

export function requireVariables(env: NodeJS.ProcessEnv, settings: Setting[]) {
  const missing = [...CREDENTIALS, ...settings.map(variableOf)].filter((name) => !env[name]);
  if (missing.length > 0) throw new Error(`Set ${missing.join(', ')}. docs/real-cloud.md explains each.`);
  if (!URL.canParse(env.CLOUDSTACK_API_URL!)) {
    throw new Error('CLOUDSTACK_API_URL is not a URL. Give one such as https://cloud.example.com/client/api.');
  }
}

export async function lookUp(client: Client, env: NodeJS.ProcessEnv, setting: Setting, params: Params = {}) {
  const [, plural, fallback] = SETTINGS[setting];
  const name = env[variableOf(setting)] || fallback;
  const rows = await client.list(plural, params);
  const found = rows.filter((row) => row.name === name);
  if (found.length === 1) return found[0];
  const problem = found.length > 1 ? `${found.length} have that name` : 'this key sees none of that name';
  const known = [...new Set(rows.map((row) => JSON.stringify(row.name)))].slice(0, 20).join(', ') || 'none';
  throw new Error(`${variableOf(setting)} is ${JSON.stringify(name)}, and ${problem}. It sees: ${known}.`);
}

/** Finds all that the environment names. It only reads. */
export async function findTarget(client: Client, env: NodeJS.ProcessEnv): Promise<Target> {
  const target = { zone: await lookUp(client, env, 'zone') } as Target;
  for (const setting of (Object.keys(SETTINGS) as Setting[]).filter((each) => each !== 'zone')) {
    const params: Params = setting === 'template' ? { templatefilter: 'featured', zoneid: target.zone.id } : {};
    target[setting] = await lookUp(client, env, setting, params);
  }
  return target;
}

/** Why the scenarios could not pass on this cloud, or could not be removed from it. */
export async function obstacles(client: Client, target: Target): Promise<string[]> {
  const { allowuserexpungerecovervm } = await client.call('listCapabilities');
  const { offering, largerOffering, customOffering, diskOffering, networkOffering } = target;
  const demands: [Setting, boolean, string][] = [
    ['offering', !offering.iscustomized, 'an offering of a fixed size'],
    ['largerOffering', !largerOffering.iscustomized && largerOffering.id !== offering.id, 'a second fixed offering'],
    ['customOffering', customOffering.iscustomized && !customOffering.cpuspeed, 'an unconstrained custom offering'],
    ['diskOffering', diskOffering.iscustomized, 'a disk offering of a custom size'],
    ['networkOffering', !networkOffering.egressdefaultpolicy, 'an offering whose default egress policy is to deny'],
  ];
  return [
    ...allowuserexpungerecovervm
      ? []
      : ['This key may not expunge machines, so nothing could be removed. Ask the operator to set '
        + 'allow.user.expunge.recover.vm to true.'],
    ...demands.filter(([, met]) => !met).map(([setting, , wanted]) =>
      `${variableOf(setting)} is ${JSON.stringify(target[setting].name)}. Name ${wanted}.`),
  ];
}
