import * as fs from 'node:fs';
import * as path from 'node:path';
import type { Params } from '../../../../sandbox/cloudstack';
import fields from './recordings/fields.json';

export type Body = Record<string, any>;

/** How a call ended: answered or refused at once, or as a job that succeeded or failed. */
export const ENDINGS = ['reply', 'refusal', 'result', 'failure'] as const;

export type Outcome = { [ending in (typeof ENDINGS)[number]]?: Body };

export interface RecordedCall extends Outcome {
  command: string;
  params: Params;
}

/** The fields that are compared, for each key under which a reply holds records. */
export const FIELDS: Record<string, string[] | undefined> = fields;

const ROOT = path.join(__dirname, 'recordings');

/** Names such as `4.22/cluster`. */
export const SCENARIOS = ['4.22', '4.18'].flatMap((version) =>
  fs.readdirSync(path.join(ROOT, version)).map((file) => `${version}/${path.basename(file, '.jsonl')}`));

/** Reads a scenario, and fills in what the file abbreviates. */
export function readScenario(name: string): RecordedCall[] {
  const latest = new Map<string, Body>();
  const inFull = (row: Body | string): Body => {
    if (typeof row !== 'string') latest.set(row.id, row);
    return typeof row === 'string' ? structuredClone(latest.get(row)!) : row;
  };
  return fs.readFileSync(path.join(ROOT, `${name}.jsonl`), 'utf8').trimEnd().split('\n').map((line) => {
    const call: RecordedCall = JSON.parse(line.replace(/<(\d+) characters>/g, (_, length) => 'A'.repeat(length)));
    const body = call.reply ?? call.result ?? {};
    for (const key of Object.keys(body).filter((each) => FIELDS[each])) {
      body[key] = Array.isArray(body[key]) ? body[key].map(inFull) : inFull(body[key]);
    }
    return call;
  });
}
