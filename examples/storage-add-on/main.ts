import { App } from 'cdktf';
import { Environment } from './environment';
import { dev } from './settings';

const app = new App();
new Environment(app, 'dev', dev);
app.synth();
