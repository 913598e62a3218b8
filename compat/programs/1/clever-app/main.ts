import { App } from 'cdktf';
import { Environment } from './environment';
import { preview, previewId, production, staging } from './settings';

const app = new App();
new Environment(app, 'staging', staging);
new Environment(app, 'production', production);

const { PREVIEW_BRANCH: branch, PREVIEW_COMMIT: commit } = process.env;
if (branch) new Environment(app, previewId(branch), preview(branch, commit));
app.synth();
