const fs = require('node:fs');

function now() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { wall: process.uptime() * 1000, cpu: (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024 };
}

const spans = {};

/** Records what `work` adds to the time, in ms, and to the peak resident memory, in MiB. */
exports.measure = (name, work) => {
  const before = now();
  work();
  const after = now();
  spans[name] = Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]]));
};

process.on('exit', () => fs.writeSync(1, JSON.stringify({ ...spans, process: now() })));
