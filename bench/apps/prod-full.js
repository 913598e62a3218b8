// The example's prod stack, with its add-ons.
const { App } = require('cdktf');
const { Environment } = require('./environment');
const { prod } = require('./settings');

// This stack protects more than the one without add-ons, so the two cannot share a record.
const app = new App({ context: { 'cdktf-sovereign:recordFolder': 'records/full' } });
new Environment(app, 'prod', prod);
app.synth();
