// CloudStack sends no Date header, so its clock shows only in which requests it takes. It refuses one that has expired
// and, with enforce.post.requests.and.timestamps on, one that expires more than 15 minutes ahead. The provider's
// requests expire exactly 15 minutes ahead, so there a clock that is a second fast fails every one of them.
import { Api, ApiError, Credentials, MIDWAY, REFUSED, UNAUTHORIZED } from './api';
import { Finding } from './finding';

/** How long a request is valid for, in seconds. */
const AS_THE_PROVIDER = 900;
const EXPIRED = -5;
const A_DAY = 86_400;

const SETTING = 'enforce.post.requests.and.timestamps';
const CURE = 'synchronize both clocks with NTP';

export interface Connection {
  /** This client works even where the provider would not, so that one run finds all that is wrong. */
  readonly api: Api;
  readonly clock: Finding;
}

/** Tries the credentials, and holds this machine's clock against the server's. */
export async function connect(credentials: Credentials, ca?: Buffer): Promise<Connection> {
  const accepted = async (validForSeconds: number): Promise<Api | undefined> => {
    const api = new Api(credentials, ca, validForSeconds);
    try {
      await api.list('Zones');
      return api;
    } catch (error) {
      if (error instanceof ApiError && error.status === UNAUTHORIZED) return undefined;
      throw error;
    }
  };
  const subject = 'this machine\'s clock';
  const server = credentials.url.host;
  const fast: Finding = {
    status: 'failed',
    subject,
    message: `is ahead of ${server}'s, which has ${SETTING} on and so refuses the provider's calls; ${CURE}`,
  };
  const slow = (status: Finding['status'], minutes: number): Finding => ({
    status,
    subject,
    message: `is more than ${minutes} minutes behind ${server}'s, and the provider's calls expire after 15; ${CURE}`,
  });

  const api = await accepted(MIDWAY);
  if (api) {
    if (!await accepted(AS_THE_PROVIDER)) return { api, clock: fast };
    if (!await accepted(EXPIRED)) return { api, clock: { status: 'ok', subject, message: `suits ${server}` } };
    const message = `is more than ${-EXPIRED} seconds ahead of ${server}'s, which would refuse the provider's calls `
      + `if the operator turned ${SETTING} on; ${CURE}`;
    return { api, clock: { status: 'warning', subject, message } };
  }
  const further = [[AS_THE_PROVIDER, slow('warning', 7)], [0, fast], [A_DAY, slow('failed', 15)]] as const;
  for (const [validForSeconds, clock] of further) {
    const other = await accepted(validForSeconds);
    if (other) return { api: other, clock };
  }
  throw new ApiError(REFUSED, UNAUTHORIZED);
}
