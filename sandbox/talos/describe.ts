import type { TalosCall } from './types';

// The two errors that go on to quote the config.
const QUOTED_CONFIG = /\ndiff:[^]*|(?<=unknown keys found during decoding)[^]*/;

/** One line for a log, with no config text and so no secret. */
export function describeCall(call: TalosCall): string {
  const details = Object.entries(call.detail)
    .filter(([, value]) => value !== false && value !== undefined)
    .map(([key, value]) => (value === true ? key : `${key}=${value}`));
  const line = [call.method, call.node || call.cluster, ...details].filter(Boolean).join(' ');
  return call.error ? `${line} failed: ${call.error.replace(QUOTED_CONFIG, '').replace(/\s+/g, ' ').trim()}` : line;
}
