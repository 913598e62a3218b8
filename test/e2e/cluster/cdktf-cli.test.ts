import { ENGINES } from '../support/engine';
import { installExample, output } from '../support/packed';
import { needsProvider, program } from '../support/providers';
import { inSandbox } from './deployment';

needsProvider('talos').test.each(ENGINES)('cdktf deploys and destroys the packed example on %s', async (engine) => {
  const example = await installExample('talos-cluster');
  await inSandbox(async ({ cloud, talos, minio, env }) => {
    const cdktf = (command: string) => output(example.dir, example.cdktf, [command, 'sandbox', '--auto-approve'], {
      ...env,
      AWS_PROFILE: undefined,
      AWS_SESSION_TOKEN: undefined,
      TERRAFORM_BINARY_NAME: program(engine),
    });

    expect(await cdktf('deploy')).toMatch(/endpoint = https:\/\/127\.[\d.]+:6443/);
    const { body } = await talos.kube('sandbox-k8s', 'GET', '/api/v1/namespaces/hello/configmaps/hello');
    expect(body.data).toEqual({ greeting: 'Hello from sandbox' });
    expect(await minio.list()).toEqual(['platform/sandbox.tfstate']);

    await cdktf('destroy');
    expect(cloud.leftovers()).toEqual([]);
  }).finally(example.remove);
});
