import { isIP } from 'node:net';
import { Construct } from 'constructs';
import { DnsRecord } from '../../providers/maas/dns-record';
import { oneOf } from '../core/choices';
import { invalid, requireIntegerOrToken, requireText } from '../core/errors';
import { hasToken, literal } from '../core/literal';
import { checkProps } from '../core/props';
import { claim, metaArgumentsOf, requirePattern } from './checks';
import { MaasOptions } from './options';

const DOMAIN = /^[a-z0-9-]+(\.[a-z0-9-]+)*$/i;

/** The kind of a DNS record. */
export enum MaasDnsRecordType {
  /** An A or AAAA record for each address. */
  ADDRESS = 'ADDRESS',
  /** An alias for another name. */
  CNAME = 'CNAME',
  /** The mail server of a domain. */
  MX = 'MX',
  /** The name server of a domain. */
  NS = 'NS',
  /** The host and port of a service. */
  SRV = 'SRV',
  /** The fingerprint of an SSH host key. */
  SSHFP = 'SSHFP',
  /** A record of free text. */
  TXT = 'TXT',
}

/** The settings of a `MaasDnsRecord`. */
export interface MaasDnsRecordProps extends MaasOptions {
  /** The name of the record within its domain, such as `www`. */
  readonly name: string;

  /** The type of the record. A change replaces the record. */
  readonly type: MaasDnsRecordType;

  /** The content of the record, as in a zone file. Several addresses are separated by spaces. */
  readonly data: string;

  /**
   * The domain of the record, which MAAS must serve.
   * @default "maas"
   */
  readonly domain?: string;

  /**
   * How long resolvers may keep the record.
   * @default 300
   */
  readonly ttlSeconds?: number;
}

/**
 * A record in the DNS of MAAS. Destroying an address record also gives up any reservation of its addresses.
 *
 * @example
 * new MaasDnsRecord(stack, 'www', { name: 'www', type: MaasDnsRecordType.ADDRESS, data: '10.20.0.10' });
 */
export class MaasDnsRecord extends Construct {
  /** The generated `maas_dns_record` resource. */
  public readonly resource: DnsRecord;

  constructor(scope: Construct, id: string, props: MaasDnsRecordProps) {
    super(scope, id);
    const meta = metaArgumentsOf(this, checkProps(this, props));
    const type = oneOf(this, 'type', props.type, Object.values(MaasDnsRecordType));
    const name = requirePattern(this, 'name', props.name, /^(@|\*|[\w-]+(\.[\w-]+)*)$/, 'use a name such as www');
    const domain = requirePattern(this, 'domain', props.domain ?? 'maas', DOMAIN, 'use one such as lab.example');
    const data = requireText(this, 'data', props.data);
    const address = type === MaasDnsRecordType.ADDRESS;
    if (address && !hasToken(data) && !data.split(' ').every(isIP)) {
      throw invalid(this, 'data', data, 'is not a list of addresses', 'separate IP addresses by single spaces');
    }
    if (address || type === MaasDnsRecordType.CNAME) {
      claim(this, props, 'record', `${name}.${domain}`, 'give a name one alias, or one record with all its addresses');
    }
    this.resource = new DnsRecord(this, 'Resource', {
      ...meta,
      type: address ? 'A/AAAA' : type,
      name,
      domain,
      data: literal(data),
      // The provider sends a TTL of 0 if none is given.
      ttl: requireIntegerOrToken(this, 'ttlSeconds', props.ttlSeconds ?? 300, 1, 2 ** 31 - 1),
    });
  }
}
