import type { TalosCall } from './types';

/** One line for a log. Calls carry no config text, so it holds no secret. */
export function describeCall(call: TalosCall): string {
  const details = Object.entries(call.detail)
    .filter(([, value]) => value !== false && value !== undefined)
    .map(([key, value]) => (value === true ? key : `${key}=${value}`));
  const line = [call.method, call.node || call.cluster, ...details].filter(Boolean).join(' ');
  return call.error ? `${line} failed: ${call.error.replace(/\s+/g, ' ').trim()}` : line;
}
