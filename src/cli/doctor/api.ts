import { createHmac } from 'node:crypto';
import * as http from 'node:http';
import * as https from 'node:https';
import { text } from 'node:stream/consumers';
import { Json, objectAt, objectsIn } from '../../analysis/model/value';

export interface Credentials {
  readonly url: URL;
  readonly apiKey: string;
  readonly secretKey: string;
}

/** A call that failed. Its message holds no key. */
export class ApiError extends Error {
  /** @param status the HTTP status, if it was CloudStack that refused */
  constructor(message: string, public readonly status?: number) {
    super(message);
  }
}

/** CloudStack gives this status for a wrong key or signature, a wrong time, and a command that the role lacks. */
export const UNAUTHORIZED = 401;

export const REFUSED = 'it refuses the credentials; check both keys, their role and this clock';

/** Resolves to undefined if the server refuses the call, as it may for a role with fewer rights. */
export async function ifAllowed<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof ApiError && error.status !== undefined) return undefined;
    throw error;
  }
}

/** Half the longest life that a server may allow a request, in seconds, which leaves room for either clock to err. */
export const MIDWAY = 450;

const TIMEOUT_MS = 30_000;

export function isLoopback({ hostname }: URL): boolean {
  return /^(127(\.\d+){3}|localhost|\[::1\])$/.test(hostname);
}

/** Encodes a value as the server's Java does when it checks a signature. */
function encode(value: string): string {
  return encodeURIComponent(value).replace(/[!'()~]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** A CloudStack client for calls that only read. */
export class Api {
  private readonly lists = new Map<string, Promise<Json[]>>();

  /**
   * @param ca certificates to trust in place of Node's
   * @param validForSeconds how far ahead of this machine's clock each request expires
   */
  constructor(
    private readonly credentials: Credentials, private readonly ca?: Buffer, private readonly validForSeconds = MIDWAY,
  ) {}

  public async capabilities(): Promise<Json> {
    return objectAt(await this.call({ command: 'listCapabilities' }), 'capability');
  }

  /** Fetches every page of `list<what>`. Each list is fetched once. */
  public list(what: string, params: Record<string, string> = {}): Promise<Json[]> {
    const key = JSON.stringify([what, params]);
    const rows = this.lists.get(key) ?? this.pages({ ...params, command: `list${what}` });
    this.lists.set(key, rows);
    return rows;
  }

  private async pages(params: Record<string, string>): Promise<Json[]> {
    const rowsOf = (reply: Json): Json[] => objectsIn(Object.values(reply).find(Array.isArray));
    // The first reply shows the server's own page size, above which it refuses any other.
    const first = await this.call(params);
    const rows = rowsOf(first);
    const pagesize = String(rows.length);
    for (let page = 2; rows.length > 0 && rows.length < Number(first.count); page++) {
      const more = rowsOf(await this.call({ ...params, page: String(page), pagesize }));
      if (more.length === 0) break;
      rows.push(...more);
    }
    return rows;
  }

  private signed(params: Record<string, string>): URL {
    const { url, apiKey, secretKey } = this.credentials;
    // The provider rounds down to the second. Not rounding gives the latest time that it could send.
    const expires = new Date(Date.now() + this.validForSeconds * 1000).toISOString();
    const all: Record<string, string> = { ...params, apiKey, expires, response: 'json', signatureversion: '3' };
    const query = Object.keys(all).sort().map((name) => `${name}=${encode(all[name])}`).join('&');
    const signature = createHmac('sha1', secretKey).update(query.toLowerCase()).digest('base64');
    return new URL(`?${query}&signature=${encode(signature)}`, url);
  }

  public async call(params: Record<string, string>): Promise<Json> {
    const url = this.signed(params);
    // Verification is spelled out, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn it off.
    const options = { rejectUnauthorized: true, ca: this.ca, agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
    let status: number | undefined;
    let reply: Json | undefined;
    try {
      const response = await new Promise<http.IncomingMessage>((resolve, reject) =>
        (url.protocol === 'https:' ? https : http).get(url, options, resolve).on('error', reject));
      status = response.statusCode;
      const [entry] = Object.entries(JSON.parse(await text(response)));
      reply = entry[0].endsWith('response') ? objectAt(entry[1]) : undefined;
    } catch (error) {
      const { code = 'no answer' } = error as NodeJS.ErrnoException;
      if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
        throw new ApiError(`its certificate cannot be verified (${code}). The provider never verifies one, and would `
          + 'talk to whoever answers; for a private authority, give --ca-file');
      }
      if (code === 'ABORT_ERR') throw new ApiError(`it gave no answer in ${TIMEOUT_MS / 1000} seconds`);
      if (status === undefined) throw new ApiError(`it cannot be reached (${code})`);
    }
    if (!reply) throw new ApiError(`it is not CloudStack's API (HTTP ${status}); the path is usually /client/api`);
    if (status === 200) return reply;
    if (status === UNAUTHORIZED) throw new ApiError(REFUSED, status);
    const reason = String(reply.errortext).replaceAll(this.credentials.apiKey, '(key)');
    throw new ApiError(`${params.command} fails with HTTP ${status}: ${reason}`, status);
  }
}
