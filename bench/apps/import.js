const { measure } = require('./meter');

measure('cdktf', () => require('cdktf'));
measure('library', () => require('cdktf-sovereign'));
