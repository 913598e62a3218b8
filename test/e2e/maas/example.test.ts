import * as fs from 'node:fs';
import * as path from 'node:path';
import { Environment, Settings } from '../../../examples/maas-lab/environment';
import { dev } from '../../../examples/maas-lab/settings';
import { cli } from '../../cli/support';
import { allOptions } from '../../constructs/maas/fixture';
import { ENGINES } from '../support/engine';
import { needsProvider } from '../support/providers';
import { inLab, Lab } from './lab';

const load = (lab: Lab, edits: Partial<Settings> = {}) =>
  lab.loadApp((app) => new Environment(app, 'dev', { ...dev, ...edits }));

needsProvider('maas').test.concurrent('the example applies, settles, grows and is destroyed', () =>
  inLab('terraform', async (lab) => {
    const { region } = lab.maas;
    region.addMachine({ hostname: 'cheaper', cpus: 1, memoryMib: 1024 });
    const before = structuredClone(region.machines);
    const hostOf = (name: string) => region.hosts.find(({ id }) => id === lab.machine(name).hostId)!.name;
    await load(lab);
    await lab.tf.apply();
    await lab.expectSettled();

    // An allocation by size would have taken `idle`, which matches a worker, and one by nothing, `cheaper`.
    const names = ['dev-build', 'dev-worker-a', 'dev-worker-b'];
    const writes = lab.writes();
    expect(writes.filter(({ status }) => status >= 400)).toEqual([]);
    expect(writes.filter(({ op }) => op === 'allocate').map(({ form }) => form.get('system_id')).sort())
      .toEqual(names.map((name) => lab.machine(name).systemId).sort());
    expect(region.machines.slice(0, before.length)).toEqual(before);
    expect(names.map(hostOf)).toEqual(['host-1', 'host-1', 'host-2']);
    expect(lab.machine('dev-build')).toMatchObject({
      status: 'Deployed', cpus: 4, memoryMib: 8192, disksGb: [50, 200], pool: 'dev-lab', distroSeries: 'noble',
      tags: [],
    });
    expect(lab.machine('dev-worker-a').tags).toEqual(['dev-workers']);
    expect(String(lab.machine('dev-build').userData)).toMatch(/^#cloud-config\n[^]*"git"[^]*ssh-ed25519 AAAA/);
    expect(await lab.tf.outputs()).toEqual({ addresses: ['10.20.0.10'] });
    expect(region.vlans[1]).toMatchObject({ vid: 100, dhcp_on: true, primary_rack: 'rack01' });
    expect(region.dnsRecords).toMatchObject([{ fqdn: 'dev-ci.maas', rrdata: 'dev-build.maas.', ttl: 300 }]);
    expect(await lab.verdict('-destroy')).toEqual({ code: 1, text: expect.stringContaining('prevent_destroy') });

    await load(lab, { packages: ['git', 'make'] });
    expect(await lab.verdict()).toEqual({ code: 0, text: expect.stringContaining('dev/build: userData was edited') });

    // The new name and the new host both change whose turn the others would have.
    region.addHost({ name: 'host-3', systemId: region.addMachine({ status: 'Deployed' }).systemId });
    const grown = { packages: ['git', 'make'], vmHosts: ['host-1', 'host-3', 'host-2'], workers: ['b', 'c', 'a'] };
    await load(lab, grown);
    await lab.tf.apply();
    const { systemId, hostId, userData } = lab.machine('dev-worker-c');
    expect(lab.writeLines().sort()).toEqual([
      'POST machines allocate', `POST machines/${systemId} deploy`, `POST pods/${hostId} compose`,
      'POST tags/dev-workers update_nodes', `PUT machines/${systemId}`,
    ]);
    expect(hostOf('dev-worker-c')).toBe('host-3');
    expect(String(userData)).toContain('make');
    expect(names.map((name) => lab.machine(name).installs)).toEqual([1, 1, 1]);
    expect((await lab.verdict()).code).toBe(0);

    await load(lab, { ...grown, vmHosts: ['host-1', 'host-3'] });
    await lab.expectRefused('dev/worker/b: vmHosts lacks "host-2"');

    // Terraform's own protection leaves with the code, so only the guard sees this.
    await load(lab, { ...grown, workers: ['b', 'c'] });
    fs.writeFileSync(path.join(lab.tf.dir, 'plan.out'), JSON.stringify((await lab.tf.plan()).json));
    const guard = await cli(['guard', 'plan.out', '--json'], { cwd: lab.tf.dir });
    expect([guard.code, ...JSON.parse(guard.stdout).dangers.map(({ address }: any) => address.slice(0, -9))])
      .toEqual([1, 'maas_instance.worker_a', 'maas_vm_host_machine.worker_a_Machine']);

    await load(lab, { ...grown, deletionProtection: false });
    await lab.tf.destroy();
    expect(region.machines.slice(0, -1)).toEqual(before);
    const { fabrics, vlans, subnets, ranges, tags, dnsRecords, pools } = region;
    expect([fabrics, vlans, subnets, ranges, tags, dnsRecords, pools.slice(1)].flat()).toEqual([]);
  }));

test.concurrent.each(ENGINES)('%s validates and plans the example, and validates every option', (engine) =>
  inLab(engine, async (lab) => {
    await load(lab);
    expect((await lab.tf.validate()).output).not.toContain('Warning');
    const planned = await lab.planned();
    expect(planned.filter((line) => !line.startsWith('create '))).toEqual([]);
    expect(planned.filter((line) => line.includes('maas_instance')))
      .toEqual(['build', 'worker_a', 'worker_b'].map((name) => `create maas_instance.${name}`));
    expect(lab.writes()).toEqual([]);

    await lab.load(allOptions);
    expect((await lab.tf.validate()).output).not.toContain('Warning');
  }));
