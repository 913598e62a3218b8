import { createHmac } from 'node:crypto';
import type { Cloud } from './cloud';
import { ApiError } from './errors';
import type { Params } from './types';

export interface Account {
  name: string;
  admin: boolean;
  apiKey: string;
  secretKey: string;
}

/** Java's encoder, which escapes `~`. Clients that leave it alone fail to authenticate, as on a real server. */
function encode(value: string): string {
  return encodeURIComponent(value).replace(/[!'()~]/g, (char) => `%${char.charCodeAt(0).toString(16)}`);
}

const MAX_LIFETIME_MS = 15 * 60_000;
const ZONED_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/;

/** Only version 3 expires. A server that enforces timestamps demands it, and refuses an expiry that is far off. */
function isCurrent(cloud: Cloud, version: string, expires: string): boolean {
  const enforced = cloud.settings['enforce.post.requests.and.timestamps'];
  if (version !== '3') return !enforced;
  const left = Date.parse(expires) - cloud.now();
  return ZONED_TIME.test(expires) && left >= 0 && !(enforced && left > MAX_LIFETIME_MS);
}

/** Finds the account that signed a request. `sent` has the parameter names in the client's own spelling. */
export function authenticate(cloud: Cloud, sent: Params, accounts: Account[]): Account {
  const field = (name: string): string => Object.entries(sent).find(([key]) => key.toLowerCase() === name)?.[1] ?? '';
  const account = accounts.find(({ apiKey }) => apiKey === field('apikey'));
  const text = Object.keys(sent)
    .filter((key) => key.toLowerCase() !== 'signature')
    .sort()
    .map((key) => `${key}=${encode(sent[key])}`)
    .join('&')
    .toLowerCase();
  const signed = account && createHmac('sha1', account.secretKey).update(text).digest('base64') === field('signature');
  const current = isCurrent(cloud, field('signatureversion'), field('expires'));
  if (!signed || !current) throw new ApiError('unable to verify user credentials and/or request signature', 401);
  return account;
}
