import { TerraformStack, TerraformVariable } from 'cdktf';
import { MachineImage } from '../../../src';
import { newCluster } from '../../support/stacks';
import { synth } from '../../support/synth';
import { ENGINES } from '../support/engine';
import { converge, machines, onStockCloud, vmNamed } from './stock';

// The stand-in only records these URLs.
const at = (file: string) => `https://images.example.com/${file}`;

test.concurrent.each(ENGINES)('a machine outlives a download that fails, on %s', (engine) =>
  onStockCloud(engine, async (workspace, cloud) => {
    const from = (file: string, replaceOnChange: boolean) => machines({
      // Only Terraform knows how this URL ends.
      vm: (stack) => ({
        image: MachineImage.fromUrl(new TerraformVariable(stack, 'url', { default: at(file) }).stringValue),
        replaceOnChange,
      }),
    });
    const registered = () =>
      cloud.state.templates.filter(({ url }) => url).map(({ format, url }) => `${format} ${url}`);
    const refused = async (file: string) => {
      await workspace.load(from(file, true));
      await expect(workspace.apply()).rejects.toThrow(/test\/vm: the machine would be destroyed before/);
    };
    await converge(workspace, from('one.raw.gz', true));
    const born = { ...vmNamed(cloud, 'vm') };

    await refused('two.qcow2');
    const fault = cloud.faults.fail({ command: 'registerTemplate' });
    await workspace.load(from('two.qcow2', false));
    await expect(workspace.apply()).rejects.toThrow('Error creating template');
    fault.remove();
    await refused('two.qcow2');

    await converge(workspace, from('two.qcow2', false));
    expect(vmNamed(cloud, 'vm')).toEqual(born);
    await converge(workspace, from('two.qcow2', true));
    expect(vmNamed(cloud, 'vm').id).not.toBe(born.id);
    expect(registered()).toEqual([`QCOW2 ${at('two.qcow2')}`]);
    await workspace.destroy();
    expect(cloud.leftovers()).toEqual([]);
  }));

test.concurrent('another factory serves new images, and leaves the registered ones', () =>
  onStockCloud('terraform', async (workspace, cloud) => {
    const deploy = (props: object) => {
      const cluster = newCluster(props);
      const target = `-target=cloudstack_template.${cluster.templateResource.friendlyUniqueId}`;
      return converge(workspace, synth(TerraformStack.of(cluster)).dir, target);
    };
    const urls = () => cloud.state.templates.flatMap(({ url }) => url?.replace(/\w{64}/, 'id') ?? []);
    const first = 'https://pxe.factory.talos.dev/image/id/v1.13.0/cloudstack-amd64.raw.gz';
    const imageFactoryUrl = 'https://factory.example.com:8443';

    await deploy({ talosVersion: 'v1.13.0' });
    await deploy({ talosVersion: 'v1.13.0', imageFactoryUrl });
    expect(urls()).toEqual([first]);
    await deploy({ talosVersion: 'v1.13.9', imageFactoryUrl });
    expect(urls()).toEqual([first, `${imageFactoryUrl}/image/id/v1.13.9/cloudstack-amd64.raw.gz`]);
  }));
