import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack, TerraformVariable } from 'cdktf';
import { run } from '../../../sandbox/tools/process';
import { tempFolder } from '../../support/synth';
import { effectsOf } from '../cluster/deployment';
import { ENGINES } from '../support/engine';
import { needsProvider, program } from '../support/providers';
import { CloudCode, MEDIUM, onCloudStack, Site } from './site';

const SCHEMATIC = 'ab'.repeat(32);

needsProvider('talos').describe.each(ENGINES)('a cluster with one control plane, on %s', (engine) => {
  let site: Site<CloudCode & { ownInstaller?: boolean }>;
  const attributes = (state: any, type: string) =>
    state.resources.find((resource: any) => resource.type === type).instances[0].attributes;
  const pull = async () => JSON.parse((await site.workspace.run(['state', 'pull'])).stdout);

  /** Swaps the Talos client certificate in state for one that ends within a day. */
  const ageTalosCertificate = async () => {
    const [state, cwd] = [await pull(), tempFolder()];
    const secrets = attributes(state, 'talos_machine_secrets');
    const { cert, key } = secrets.machine_secrets.certs.os;
    const files = { 'ca.crt': cert, 'ca.key': key, 'admin.key': secrets.client_configuration.client_key };
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text, 'base64');
    for (const line of ['csr --key admin.key --ip 127.0.0.1', 'crt --ca ca --csr admin.csr --name admin --hours 24']) {
      execFileSync(program('talosctl'), ['gen', ...line.split(' ')], { cwd, env: site.workspace.env });
    }
    secrets.client_configuration.client_certificate = fs.readFileSync(path.join(cwd, 'admin.crt'), 'base64');
    fs.writeFileSync(path.join(cwd, 'state'), JSON.stringify({ ...state, serial: state.serial + 1 }));
    expect((await site.workspace.run(['state', 'push', path.join(cwd, 'state')])).code).toBe(0);
  };
  const renewByTheBook = async () => {
    const runbook = fs.readFileSync(path.join(__dirname, '../../../docs/day-two.md'), 'utf8');
    const command = /## Renew the client certificates.*?```sh\n(.*?)```/s.exec(runbook)![1];
    const { dir: cwd, env } = site.workspace;
    await run('bash', ['-e', '-c', `terraform() { "${program(engine)}" "$@"; }\n${command}`], {
      cwd, env: { ...env, TF_CLI_ARGS_apply: '-auto-approve -no-color' },
    });
  };
  const certificates = async () => {
    const state = await pull();
    const secrets = attributes(state, 'talos_machine_secrets');
    return {
      authorities: secrets.machine_secrets,
      talos: secrets.client_configuration.client_certificate,
      kubernetes: attributes(state, 'talos_cluster_kubeconfig').kubernetes_client_configuration.client_certificate,
    };
  };

  beforeAll(async () => {
    const build = (stack: TerraformStack, { ownInstaller, ...code }: typeof site.code) => {
      const registry = new TerraformVariable(stack, 'registry', { default: 'registry.example.com' }).stringValue;
      const installerImage = ownInstaller ? `${registry}/installer/${SCHEMATIC}:${code.talosVersion}` : undefined;
      return onCloudStack(stack, { ...code, installerImage });
    };
    site = await Site.open(engine, build, {
      talosVersion: 'v1.12.6',
      kubernetesVersion: '1.34.0',
      controlPlane: { count: 1, size: MEDIUM },
      pools: { w: { count: 1, size: MEDIUM } },
      deletionProtection: false,
    });
    await site.apply();
  });
  afterAll(() => site.close());

  test('the runbook renews both client certificates, and leaves the authorities and the release alone', async () => {
    await ageTalosCertificate();
    const before = await certificates();
    await renewByTheBook();
    const { cloud, nodes } = await site.apply();
    const after = await certificates();
    expect(after.authorities).toEqual(before.authorities);
    expect([after.talos === before.talos, after.kubernetes === before.kubernetes]).toEqual([false, false]);
    expect([...cloud, ...nodes('reboot')]).toEqual([]);
    expect(await site.revisions()).toEqual(['1 deployed']);
  });

  test('a plain apply that renews takes the release back, and the runbook mends one that failed', async () => {
    // With a year to run, this makes the Kubernetes certificate due at every plan.
    const extra: CloudCode['extra'] = (cluster) => (cluster.kubeconfigResource.certificateRenewalDuration = '9000h');
    expect((await site.apply({ extra })).nodes('Kubeconfig')).toEqual(['k-cp-1']);
    expect(await site.revisions()).toEqual(['1 superseded', '2 deployed']);

    await site.sandbox.talos.faults.fail({ method: 'Kubeconfig', code: 'INVALID_ARGUMENT', times: 1 });
    await expect(site.workspace.apply()).rejects.toThrow('injected fault');
    await site.edit({ extra: undefined });
    await renewByTheBook();
    await site.apply();
    expect(await site.revisions()).toEqual(['1 superseded', '2 superseded', '3 deployed']);
    await site.settled();
  });

  test('a new schematic leaves the machines alone, and upgrade installs it and resumes', async () => {
    const { cloud, nodes } = await site.apply({ schematic: SCHEMATIC, ownInstaller: true });
    expect([cloud, nodes('reboot')]).toEqual([[expect.stringMatching(/^registerTemplate/)], []]);

    site.failHealthAfterBoot();
    const stopped = await site.cli('upgrade');
    expect([stopped.code, stopped.nodes('Upgrade')]).toEqual([1, ['k-cp-1']]);
    expect(stopped.stderr).toContain('both APIs are away');
    const { talos } = await site.succeed('upgrade');
    expect(talos.filter(({ method }) => method === 'Upgrade'))
      .toMatchObject([{ node: 'k-w-1', detail: { image: `registry.example.com/installer/${SCHEMATIC}:v1.12.6` } }]);
    expect((await site.nodes()).map(({ schematic }) => schematic)).toEqual([SCHEMATIC, SCHEMATIC]);
  });

  test('the only control plane is not replaced, but a worker is', async () => {
    expect(await site.refusal('replace-node k-cp-1')).toContain('holds the only copy of etcd');
    expect((await site.succeed('replace-node k-w-1')).cloud)
      .toEqual(['destroyVirtualMachine k-w-1', 'deployVirtualMachine k-w-1']);
    expect((await site.node('k-w-1')).schematic).toBe(SCHEMATIC);
  });

  test('--record-kubernetes lets an apply through, and touches no node itself', async () => {
    await site.edit({ kubernetesVersion: '1.35.0' });
    await site.refusedApply();
    expect((await site.succeed('upgrade --record-kubernetes')).calls).toEqual([]);
    expect((await site.apply()).nodes('ApplyConfiguration')).toEqual(['k-cp-1', 'k-w-1']);
  });

  test('a destroy works while the Kubernetes version differs', async () => {
    await site.edit({ kubernetesVersion: '1.35.1' });
    expect((await effectsOf(site.sandbox, () => site.workspace.destroy())).nodes('Reset')).toEqual(['k-w-1', 'k-cp-1']);
    expect(site.sandbox.cloud.leftovers()).toEqual([]);
  });
});
