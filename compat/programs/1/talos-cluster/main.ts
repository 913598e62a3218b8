import { App } from 'cdktf';
import { Environment } from './environment';
import { dev, prod, sandbox } from './settings';

const app = new App();
new Environment(app, 'sandbox', sandbox);
new Environment(app, 'dev', dev);
new Environment(app, 'prod', prod);
app.synth();
