/** Lists, by provider, the tests that `needsProvider` skipped. */
module.exports = class SkipReporter {
  onRunComplete(_contexts, { testResults }) {
    const skipped = new Map();
    for (const { status, fullName } of testResults.flatMap((file) => file.testResults)) {
      if (status !== 'pending') continue;
      const mark = / \[needs the (\S+) provider\]/g;
      for (const provider of new Set([...fullName.matchAll(mark)].map((match) => match[1]))) {
        skipped.set(provider, [...skipped.get(provider) ?? [], fullName.replace(mark, '')]);
      }
    }
    if (skipped.size === 0) return;
    const lines = [...skipped].flatMap(([provider, titles]) => [
      `Skipped because the ${provider} provider is absent (${titles.length}):`,
      ...titles.sort().map((title) => `  - ${title}`),
    ]);
    process.stderr.write(`\n${lines.join('\n')}\n`
      + 'To run them, first run `npm run tools -- --registry`, or set SOVEREIGN_PROVIDER_MIRROR to a mirror.\n');
  }
};
