// The example's prod stack, less its add-ons. `environment.js` and `settings.js` are its files, without the types.
const { App } = require('cdktf');
const { Environment } = require('./environment');
const { prod } = require('./settings');

const app = new App({ context: { 'cdktf-sovereign:recordFolder': 'records/library' } });
new Environment(app, 'prod', { ...prod, addOns: undefined });
app.synth();
