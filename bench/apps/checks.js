// The checks alone, on a stack that scale.js made. The argument is a copy of its JSON.
const { findingsOf } = require('cdktf-sovereign/lib/analysis/findings');
const { readStack } = require('cdktf-sovereign/lib/analysis/model');
const { measure } = require('./meter');

const json = require(process.argv[2]);

measure('checks', () => findingsOf(readStack(json)));
