const { default: Sequencer } = require('@jest/test-sequencer');

// These build packages, which takes the longest and keeps a core busy while the other suites wait on providers.
const FIRST = /packages.(cdktn|languages)\.test/;

module.exports = class extends Sequencer {
  sort(tests) {
    return [...super.sort(tests)].sort((a, b) => FIRST.test(b.path) - FIRST.test(a.path));
  }
};
