import { ImageFormat, MachineImage } from '../../../../src';
import { notesOf } from '../../../../src/analysis/model';
import { jsonOf, local, only, refuses } from '../../../support/inspect';
import { newCluster, newStack, variable } from '../../../support/stacks';

const fromUrl = (file: string, format?: ImageFormat) =>
  newCluster({ image: MachineImage.fromUrl(`https://example.com/${file}`, { format }) });
const downloadOf = (json: any) => Object.values(notesOf(json).imagePools)[0].download;

test.each<[string, string, ImageFormat?]>([
  ['a.raw.gz', 'RAW'],
  ['a.img', 'RAW'],
  ['a.img', 'QCOW2', ImageFormat.QCOW2],
  ['a.QCOW2', 'QCOW2'],
  ['a.raw/b.qcow2.bz2?as=c.raw', 'QCOW2'],
  ['a.vhd.zip', 'VHD'],
  ['a.ova#part', 'OVA'],
  ['a.vmdk', 'VMDK'],
])('%s is registered as %s', (...[file, expected, format]) => {
  expect(local(jsonOf(fromUrl(file, format)), 'k8s_Image_InUse')[0]).toBe(`KVM ${expected} https://example.com/${file}`);
});

describe('the Image Factory', () => {
  const installer = (json: any) => /"image":"([^"]+)\/cloudstack-installer\//.exec(JSON.stringify(json.locals))![1];

  test.each([
    [undefined, 'https://pxe.factory.talos.dev', 'factory.talos.dev'],
    ['https://pxe.factory.talos.dev/', 'https://pxe.factory.talos.dev', 'factory.talos.dev'],
    ['https://Factory.example.com', 'https://factory.example.com', 'factory.example.com'],
    ['http://127.0.0.1:8080', 'http://127.0.0.1:8080', '127.0.0.1:8080'],
  ])('at %s serves disks from %s and installers from %s', (imageFactoryUrl, origin, registry) => {
    const json = jsonOf(newCluster({ imageFactoryUrl }));
    const [key] = local(json, 'k8s_Image_InUse');
    expect(key).toContain(' https://factory.talos.dev/image/');
    expect(downloadOf(json)).toEqual({ hypervisor: 'KVM', url: origin + key.slice(key.indexOf('/image/')) });
    expect(only(json, 'cloudstack_template').url).toContain(`"${origin}/"`);
    expect(installer(json)).toBe(registry);
  });

  test('has no say in an image of your own', () => {
    const url = 'https://factory.talos.dev/image/a/v1.13.9/cloudstack-amd64.raw';
    const json = jsonOf(newCluster({ image: MachineImage.fromUrl(url), imageFactoryUrl: 'https://example.com' }));
    expect([downloadOf(json).url, installer(json)]).toEqual([url, 'example.com']);
  });
});

const factory = (imageFactoryUrl: unknown) => () => newCluster({ imageFactoryUrl });

refuses([
  ['test/k8s', 'format', '"RAW"', 'leave format out', () => fromUrl('a.qcow2', ImageFormat.RAW)],
  ['test/k8s', 'format', '"OVA"', 'a .ova file', () => newCluster({ template: { format: ImageFormat.OVA } })],
  ['test/k8s', 'image', 'a.iso', '.qcow2', () => fromUrl('a.iso')],
  ['test/k8s', 'image', 'get?file=a.raw', 'path ends in', () => fromUrl('get?file=a.raw')],
  ['test/k8s', 'imageFactoryUrl', '"factory.example.com"', 'https://', factory('factory.example.com')],
  ['test/k8s', 'imageFactoryUrl', 'example.com/talos', 'installerImage', factory('https://example.com/talos')],
  ['test/k8s', 'imageFactoryUrl', '***@example.com', 'remove it', factory('https://a:b@example.com')],
  ['test/k8s', 'imageFactoryUrl', 'only Terraform', 'plain', factory(variable(newStack(), 'url').stringValue)],
]);
