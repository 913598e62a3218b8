// Uses every class and method of the release, once with its defaults and once with its options.
import { App, TerraformOutput } from 'cdktf';
import { Pipeline, PipelineEngine, PipelinePlatform, S3StateBackend } from 'cdktf-sovereign';
import { cleverDefaults, cleverOptions } from './clever';
import { adopted, networks, services } from './cloudstack';
import { maasAdopted, maasRegion } from './maas';
import { cluster, clusterOptions, metal, metalOptions } from './talos';

const app = new App();
const endpoint = 'https://s3.example.com';
const [first, second, third] = [networks, services, adopted].map((build) => build(app));
new S3StateBackend(first, { bucket: 'states', keyPrefix: 'team/app/', endpoint });
new S3StateBackend(second, {
  bucket: 'states', key: 'exact/key.json', endpoint, region: 'eu-1', usePathStyle: false, encryption: true,
});
const [shop, fullShop] = [cleverDefaults, cleverOptions].map((build) => build(app));
S3StateBackend.cellar(shop, { bucket: 'states', keyPrefix: 'shop' });
S3StateBackend.cellar(fullShop, { bucket: 'states', keyPrefix: 'shop', host: 'cellar.example.com' });
for (const build of [cluster, clusterOptions, metal, metalOptions, maasRegion, maasAdopted]) build(app);

// One stack reads another's state.
new TerraformOutput(third, 'other_vpc', { value: first.vpc.vpcId });

new Pipeline(app, 'gitlab', { platform: PipelinePlatform.GITLAB, stacks: [first, second] })
  .addOverride(['variables', 'TEAM'], 'platform');
new Pipeline(app, 'github', {
  platform: PipelinePlatform.GITHUB, engine: PipelineEngine.OPENTOFU, stacks: [shop], branch: 'trunk', runners: ['own'],
});
app.synth();
