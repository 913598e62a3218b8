import { randomBytes } from 'node:crypto';
import { dev } from '../../../examples/talos-cluster/settings';
import { TalosPatch } from '../../../src';
import { needsProvider } from '../support/providers';
import { inSandbox } from './deployment';

const { test } = needsProvider('talos');
const noise = (bytes: number) => randomBytes(bytes).toString('base64');

test('an inline manifest past the limit of user data is installed, beside the largest file that synth takes', () =>
  inSandbox(async (sandbox, deploy) => {
    const data = { noise: noise(40_000) };
    const manifest = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'big', namespace: 'default' }, data };
    const patches = (fileBytes: number) => [TalosPatch.fromObject({
      cluster: { inlineManifests: [{ name: 'big', contents: JSON.stringify(manifest) }] },
      machine: { files: [{ path: '/var/noise', op: 'create', permissions: 0o644, content: noise(fileBytes) }] },
    })];
    const site = deploy('terraform', 'big', dev);
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    await site.edit({ patches: patches(18_000) });
    expect(warn.mock.calls.join()).toContain('over the limit of 32768');
    warn.mockClear();

    await site.change({ patches: patches(17_000) });
    expect(warn.mock.calls.join()).not.toContain('over the limit');
    expect(await site.configMap('default', 'big')).toEqual(data);
    const sizes = sandbox.cloud.calls.filter(({ command }) => command === 'deployVirtualMachine')
      .map(({ params }) => params.userdata.length);
    expect(Math.max(...sizes)).toBeGreaterThan(30_000);
  }));
