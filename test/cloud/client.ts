import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '../../src/cli/doctor/api';

export type Params = Record<string, string>;

const JOB_TIMEOUT_MS = 900_000;

/** Calls the CloudStack API, and waits for background jobs. */
export class Client {
  /** Takes the three variables that the provider reads. */
  public static from(env: NodeJS.ProcessEnv): Client {
    return new Client(env.CLOUDSTACK_API_URL!, env.CLOUDSTACK_API_KEY!, env.CLOUDSTACK_SECRET_KEY!);
  }

  constructor(private readonly url: string, private readonly apiKey: string, private readonly secretKey: string) {}

  /** Every page of `list<what>`, as it is now. */
  public async list(what: string, params: Params = {}): Promise<any[]> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.api().list(what, params);
      } catch (error) {
        // Server 4.22 answers so when one of the records is deleted while it writes the list.
        if (attempt === 3 || !`${error}`.includes('HTTP 530')) throw error;
      }
    }
  }

  /** The reply or the job's result. One that holds a single record gives that record. */
  public async call(command: string, params: Params = {}): Promise<any> {
    const reply: any = await this.api().call({ ...params, command });
    const result = reply.jobid ? await this.finish(command, reply.jobid) : reply;
    const values = Object.values(result);
    return values.length === 1 && typeof values[0] === 'object' ? values[0] : result;
  }

  private async finish(command: string, jobid: string) {
    const deadline = Date.now() + JOB_TIMEOUT_MS;
    for (let pause = 50; Date.now() < deadline; pause = Math.min(pause * 2, 2000)) {
      const { jobstatus, jobresult }: any = await this.api().call({ command: 'queryAsyncJobResult', jobid });
      if (jobstatus === 1) return jobresult;
      if (jobstatus === 2) throw new Error(`${command} failed: ${jobresult.errortext}`);
      await sleep(pause);
    }
    throw new Error(`${command} did not finish in ${JOB_TIMEOUT_MS / 60_000} minutes`);
  }

  /** A new one each time, since it remembers its lists. */
  private api() {
    return new Api({ url: new URL(this.url), apiKey: this.apiKey, secretKey: this.secretKey });
  }
}
