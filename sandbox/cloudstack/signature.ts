import { createHmac } from 'node:crypto';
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

/** Finds the account that signed a request. `sent` has the parameter names in the client's own spelling. */
export function authenticate(sent: Params, accounts: Account[]): Account {
  const field = (name: string): string => Object.entries(sent).find(([key]) => key.toLowerCase() === name)?.[1] ?? '';
  const account = accounts.find(({ apiKey }) => apiKey === field('apikey'));
  const text = Object.keys(sent)
    .filter((key) => key.toLowerCase() !== 'signature')
    .sort()
    .map((key) => `${key}=${encode(sent[key])}`)
    .join('&')
    .toLowerCase();
  const signed = account && createHmac('sha1', account.secretKey).update(text).digest('base64') === field('signature');
  const current = field('signatureversion') !== '3' || Date.parse(field('expires')) > Date.now();
  if (!signed || !current) throw new ApiError('unable to verify user credentials and/or request signature', 401);
  return account;
}
