// The app in the repository that the jobs check out. It runs as a process of its own, under `cdktf synth`.
import * as fs from 'node:fs';
import { App, TerraformStack, TerraformVariable } from 'cdktf';
import {
  CloudStackConnection, MachineImage, MachineSize, Pipeline, S3StateBackend, SecureVpc, VirtualMachine,
} from '../../../src';

const { name, endpoint, pipeline, machines } = JSON.parse(fs.readFileSync('settings.json', 'utf8'));
const app = new App();
const stack = new TerraformStack(app, name);
new S3StateBackend(stack, { bucket: 'terraform-states', key: pipeline.platform, endpoint });
new CloudStackConnection(stack, 'cloud');
const zone = new TerraformVariable(stack, 'zone', { type: 'string' }).stringValue;
const network = new SecureVpc(stack, 'vpc', { zone, cidr: '10.0.0.0/16' }).addTier('web', { cidr: '10.0.1.0/24' });
for (const id of machines) {
  new VirtualMachine(stack, id, {
    network,
    name: id,
    image: MachineImage.lookup('Ubuntu 24.04 LTS'),
    size: MachineSize.offering('Medium Instance'),
    deletionProtection: false,
  });
}
new Pipeline(app, 'ci', { ...pipeline, stacks: [stack] });
app.synth();
