import { App } from 'cdktf';
import { Environment } from './environment';
import { dev, prod } from './settings';

const app = new App();
new Environment(app, 'dev', dev);
new Environment(app, 'prod', prod);
app.synth();
