// The example's prod stack, with its add-ons.
const { App } = require('cdktf');
const { Environment } = require('./environment');
const { prod } = require('./settings');

const app = new App();
new Environment(app, 'prod', prod);
app.synth();
