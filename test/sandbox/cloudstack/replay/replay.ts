import { isDeepStrictEqual } from 'node:util';
import type { CloudStackStandIn, Params } from '../../../../sandbox/cloudstack';
import { type Body, ENDINGS, FIELDS, type Outcome, type RecordedCall } from './recordings';

export interface Difference {
  /** In the scenario's file. */
  line: number;
  /** The command and the place in its answer, such as `listVPCs vpc.cidr`. */
  where: string;
  recorded: unknown;
  actual: unknown;
}

/** What a server picks by itself: ids, addresses, and an account's network domain. */
const PICKED = /#\d+|\b\d+(\.\d+){3}\b|\bcs\w+cloud\.internal/g;

/** Sends one scenario's calls to a stand-in, and notes where its answers differ from the recorded ones. */
class Replay {
  readonly differences: Difference[] = [];
  /** What the stand-in picked, by what the real server picked. */
  private readonly picks = new Map<string, string>();
  private call!: RecordedCall;
  private line = 0;

  constructor(private readonly cloud: CloudStackStandIn, private readonly account: 'user' | 'admin') {}

  async step(call: RecordedCall): Promise<void> {
    this.call = call;
    this.line += 1;
    // An address keeps its id when it is released, and a server is free to hand out the same one again.
    if (call.command === 'associateIpAddress') this.picks.delete(call.result?.ipaddress.id);
    const outcome = await this.send(call.command, this.translate(call.params));
    const [expected, actual] = [call, outcome].map((each) => ENDINGS.find((ending) => each[ending]));
    // The recording can end before a job does. Then all that is known is that the job was accepted.
    if (!expected) {
      if (actual === 'refusal' || actual === 'reply') this.note('outcome', 'a job', outcome);
    } else if (expected !== actual) {
      this.note('outcome', { [expected]: call[expected] }, outcome);
    } else {
      const [recorded, body] = [call[expected]!, outcome[expected]!];
      const keys = new Set([...Object.keys(recorded), ...Object.keys(body)]);
      this.compareFields('', [...keys], recorded, body);
    }
  }

  private async send(command: string, params: Params): Promise<Outcome> {
    const { status, reply } = await this.cloud.send(this.account, command, params);
    if (status !== 200) return { refusal: { ...reply, errorcode: status } };
    if (!reply.jobid) return { reply };
    const { reply: job } = await this.cloud.send(this.account, 'queryAsyncJobResult', { jobid: reply.jobid });
    return { [job.jobstatus === 1 ? 'result' : 'failure']: job.jobresult };
  }

  private translate<T>(value: T): T {
    return value === undefined
      ? value
      : JSON.parse(JSON.stringify(value).replace(PICKED, (pick) => this.picks.get(pick) ?? pick));
  }

  private note(place: string, recorded: unknown, actual: unknown): void {
    this.differences.push({ line: this.line, where: `${this.call.command} ${place}`, recorded, actual });
  }

  private compareFields(prefix: string, fields: string[], recorded: Body, actual: Body): void {
    for (const field of fields) {
      // Clients read an empty list and an absent one alike.
      const [a, b] = [recorded[field], actual[field]]
        .map((each) => (Array.isArray(each) && !each[0] ? undefined : each));
      const place = prefix + field;
      if (FIELDS[field] && [a, b].some((each) => typeof each === 'object')) {
        if (a && b && Array.isArray(a) !== Array.isArray(b)) this.note(place, a, b);
        else this.compareRows(place, FIELDS[field], [a ?? []].flat(), [b ?? []].flat());
        continue;
      }
      if (field.endsWith('id')) this.learnId(a, b);
      if (!isDeepStrictEqual(this.translate(a), b)) this.note(place, a, b);
    }
  }

  /** Pairs records by their id once that is known, and before that by what they hold. Order is not compared. */
  private compareRows(place: string, fields: string[], recorded: Body[], actual: Body[]): void {
    const unpaired = [...actual];
    const idOf = (row: Body): string | undefined => row.id ?? row.ruleid;
    const nameOf = (row: Body): string | undefined => row.name ?? row.description ?? row.key;
    const likeness = (a: Body, b: Body): number =>
      fields.filter((field) => isDeepStrictEqual(this.translate(a[field]), b[field])).length;
    for (const row of recorded) {
      const id = this.picks.get(idOf(row) ?? '');
      const taken = new Set(this.picks.values());
      const isAlone = recorded.length === 1 && actual.length === 1;
      const [partner] = unpaired
        .filter((other) => (id ? idOf(other) === id : !taken.has(idOf(other) ?? '')))
        .filter((other) => id || isAlone || nameOf(row) === undefined || nameOf(row) === nameOf(other))
        .sort((a, b) => likeness(row, b) - likeness(row, a));
      if (!partner) {
        this.note(`${place} missing`, nameOf(row) ?? row, undefined);
        continue;
      }
      unpaired.splice(unpaired.indexOf(partner), 1);
      if (!id && idOf(row)) this.learnPicks(row, partner);
      this.compareFields(`${place}.`, fields, row, partner);
    }
    for (const row of unpaired) this.note(`${place} extra`, undefined, nameOf(row) ?? row);
  }

  /** An id stands for one record throughout, and no two ids for the same one. */
  private learnId(recorded: unknown, actual: unknown): void {
    if (typeof recorded !== 'string' || typeof actual !== 'string' || !recorded.startsWith('#')) return;
    if (!this.picks.has(recorded) && ![...this.picks.values()].includes(actual)) this.picks.set(recorded, actual);
  }

  /** Takes from a new record what the server picked for it. What the call asked for was not picked. */
  private learnPicks(recorded: Body, actual: Body): void {
    const pairs = [
      [recorded.ipaddress, actual.ipaddress],
      [recorded.nic?.[0].ipaddress, actual.nic?.[0].ipaddress],
      [recorded.networkdomain, actual.networkdomain],
    ];
    for (const [theirs, ours] of pairs.filter(([each]) => each)) {
      this.picks.set(theirs, Object.values(this.call.params).includes(theirs) ? theirs : ours);
    }
  }
}

export async function replay(
  cloud: CloudStackStandIn, account: 'user' | 'admin', calls: RecordedCall[],
): Promise<Difference[]> {
  const run = new Replay(cloud, account);
  for (const call of calls) await run.step(call);
  return run.differences;
}
