import { CliError } from '../command';

const FLAG = /^(true|false)$/;

/** The operator's settings that decide a finding: the value that CloudStack comes with, and those that it can have. */
export const SETTINGS = {
  'allow.non.rfc1918.compliant.ips': { stock: 'false', form: FLAG, hint: 'true or false' },
  'allow.user.expunge.recover.vm': { stock: 'false', form: FLAG, hint: 'true or false' },
  'force.ha': { stock: 'false', form: FLAG, hint: 'true or false' },
  'guest.cpu.mode': {
    stock: '', form: /^(host-model|host-passthrough|custom)$/, hint: 'host-model, host-passthrough or custom',
  },
  'network.guest.cidr.limit': { stock: '22', form: /^([12]?\d|3[0-2])$/, hint: 'a prefix length such as 20' },
  'network.loadbalancer.haproxy.stats.port': { stock: '8081', form: /^[1-9]\d{0,4}$/, hint: 'a port' },
  'network.loadbalancer.haproxy.stats.visibility': {
    stock: 'global',
    form: /^(global|guest-network|link-local|disabled|all|default)$/,
    hint: 'global, guest-network, link-local, disabled, all or default',
  },
  'store.download.follow.redirects': { stock: 'false', form: FLAG, hint: 'true or false' },
  'validate.url.is.resolvable.before.registering.template': { stock: 'true', form: FLAG, hint: 'true or false' },
};

export type SettingName = keyof typeof SETTINGS;
export type GivenSettings = Partial<Record<SettingName, string>>;

export interface Setting {
  readonly name: SettingName;
  readonly value: string;
  /** Whether the cloud reported it, the user gave it, or it is only assumed. */
  readonly source: 'read' | 'given' | 'stock';
}

/** Reads the values of `--setting`. */
export function parseSettings(pairs: string[]): GivenSettings {
  return Object.fromEntries(pairs.map((pair) => {
    const [name, ...rest] = pair.split('=');
    if (!Object.hasOwn(SETTINGS, name)) {
      throw new CliError(`--setting does not know "${name}"; give one of: ${Object.keys(SETTINGS).join(', ')}`);
    }
    const [value, { form, hint }] = [rest.join('='), SETTINGS[name as SettingName]];
    if (!form.test(value)) throw new CliError(`--setting ${name} must be ${hint}, got "${value}"`);
    return [name, value];
  }));
}

/** The end of a cure: what to ask for and, if no later run could see it, how to say that it was done. */
export function askFor({ name, source }: Setting, wanted: string, manner = ''): string {
  const request = `ask the operator to set ${name} to ${wanted}${manner}`;
  if (source !== 'stock') return request;
  return `${request}. These keys cannot read it: once it is set, give --setting ${name}=${wanted}`;
}
