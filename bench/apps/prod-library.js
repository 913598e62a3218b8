// The example's prod stack. `environment.js` and `settings.js` are its own files, with the types stripped.
const { App } = require('cdktf');
const { Environment } = require('./environment');
const { prod } = require('./settings');

const app = new App();
new Environment(app, 'prod', prod);
app.synth();
