import { isIP } from 'node:net';
import { Construct } from 'constructs';
import { DnsRecord } from '../../providers/maas/dns-record';
import { oneOf } from '../core/choices';
import { invalid, requireIntegerOrToken, requireText } from '../core/errors';
import { hasToken, literal } from '../core/literal';
import { checkProps } from '../core/props';
import { claim, metaOf, shaped } from './checks';
import { MaasOptions } from './options';

const DOMAIN = /^[a-z0-9-]+(\.[a-z0-9-]+)*$/i;

/** The kind of a DNS record. */
export enum MaasDnsRecordType {
  /** A and AAAA records. */
  ADDRESS = 'ADDRESS',
  /** An alias. */
  CNAME = 'CNAME',
  /** A mail server. */
  MX = 'MX',
  /** A name server. */
  NS = 'NS',
  /** A service. */
  SRV = 'SRV',
  /** The fingerprint of an SSH host key. */
  SSHFP = 'SSHFP',
  /** Text. */
  TXT = 'TXT',
}

/** Settings of a `MaasDnsRecord`. */
export interface MaasDnsRecordProps extends MaasOptions {
  /** Its name within the domain, such as `www`. */
  readonly name: string;

  /** Its kind. A change replaces the record. */
  readonly type: MaasDnsRecordType;

  /** Its content, as in a zone file. Several addresses are separated by spaces. */
  readonly data: string;

  /**
   * A domain that MAAS serves.
   * @default "maas"
   */
  readonly domain?: string;

  /**
   * How long resolvers may keep it.
   * @default 300
   */
  readonly ttlSeconds?: number;
}

/** A record in the DNS of MAAS. Destroying an address record also gives up any reservation of its addresses. */
export class MaasDnsRecord extends Construct {
  /** The record. */
  public readonly resource: DnsRecord;

  constructor(scope: Construct, id: string, props: MaasDnsRecordProps) {
    super(scope, id);
    const meta = metaOf(this, checkProps(this, props));
    const type = oneOf(this, 'type', props.type, Object.values(MaasDnsRecordType));
    const name = shaped(this, 'name', props.name, /^(@|\*|[\w-]+(\.[\w-]+)*)$/, 'use a name such as www');
    const domain = shaped(this, 'domain', props.domain ?? 'maas', DOMAIN, 'use one such as lab.example');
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
      // Left out, it is sent as 0.
      ttl: requireIntegerOrToken(this, 'ttlSeconds', props.ttlSeconds ?? 300, 1, 2 ** 31 - 1),
    });
  }
}
