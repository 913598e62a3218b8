// The example's prod stack without its add-ons, whose charts the sandbox cannot download or run.
const { App } = require('cdktf');
const { Environment } = require('./environment');
const { prod } = require('./settings');

const app = new App();
new Environment(app, 'prod', { ...prod, addOns: undefined });
app.synth();
