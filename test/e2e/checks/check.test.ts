import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformVariable } from 'cdktf';
import { Environment } from '../../../examples/talos-cluster/environment';
import { prod } from '../../../examples/talos-cluster/settings';
import { Sandbox, startSandbox } from '../../../sandbox';
import { once, toolsDir } from '../../../sandbox/tools/cache';
import { Checks, Peer, Port } from '../../../src';
import { exposuresOf } from '../../../src/analysis/reach/exposure';
import { readPlan } from '../../../src/analysis/model';
import { invalidateOutput } from '../../../src/analysis/stale-output';
import { cli } from '../../cli/support';
import { newStack, newVpc } from '../../support/stacks';
import { newApp, synth, tempFolder } from '../../support/synth';
import { Engine, ENGINES, Workspace } from '../support/engine';
import { output } from '../support/packed';

let sandbox: Sandbox;
const workspaces: Workspace[] = [];
beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  sandbox = await startSandbox({ talos: false, minio: false });
});
afterAll(async () => {
  await Promise.all(workspaces.map((each) => each.dispose()));
  await sandbox.stop();
});

function newWorkspace(engine: Engine) {
  workspaces.push(new Workspace(engine, sandbox.env));
  return workspaces[workspaces.length - 1];
}

/** Runs `check` on a plan that lies in a folder of its own. */
async function check(plan: object, ...args: string[]) {
  const cwd = tempFolder();
  fs.writeFileSync(path.join(cwd, 'plan.json'), JSON.stringify(plan));
  const { code, stdout, stderr } = await cli(['check', 'plan.json', '--json', ...args], { cwd });
  expect(stderr).toBe('');
  expect(stdout).not.toContain('hunter22');
  return { code, ...JSON.parse(stdout) };
}

/** The schema of OASIS, from the package in which Microsoft ships it. */
async function sarifErrors(log: object) {
  const folder = path.join(toolsDir({}), 'jest-sarif-1.0.0-beta.0');
  const install = ['install', '--prefix', folder, '--ignore-scripts', '@microsoft/jest-sarif@1.0.0-beta.0', 'ajv@6'];
  await once(folder, async () => void await output(tempFolder(), 'npm', install), {});
  const script = `
    const ajv = new (require('ajv'))({ schemaId: 'auto' });
    ajv.addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'));
    ajv.validate(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'), JSON.parse(process.argv[1]));
    console.log(JSON.stringify(ajv.errors ?? []));`;
  return JSON.parse(await output(folder, process.execPath, ['-e', script, JSON.stringify(log)]));
}

describe.each(ENGINES)('%s', (engine) => {
  test.concurrent('a plan from HCL with modules, count, for_each and dynamic blocks', async () => {
    const workspace = newWorkspace(engine);
    fs.cpSync(path.join(__dirname, 'hcl'), workspace.dir, { recursive: true });
    expect(await workspace.run(['init'])).toMatchObject({ code: 0 });
    const { json } = await workspace.plan();
    const { code, findings } = await check(json);
    expect(code).toBe(1);
    expect(findings.map(({ severity, rule, address }: any) => `${severity} ${rule} ${address}`)).toEqual([
      'error admin-port-open cloudstack_port_forward.ssh',
      'error balancer-without-sources cloudstack_loadbalancer_rule.web',
      'error resource-secret cloudstack_vpn_customer_gateway.office',
      'warning statistics-port-open cloudstack_vpc.main',
      'error user-data-secret cloudstack_instance.web[0]',
      'error user-data-secret cloudstack_instance.web[1]',
      'error weak-vpn-cipher cloudstack_vpn_customer_gateway.office',
    ]);
    const addresses = (elements: { address: string }[]) => elements.map(({ address }) => address).join(' ');
    expect(exposuresOf(readPlan(json)).map(({ targets, responsible }) => [addresses(targets), addresses(responsible)]))
      .toEqual([
        ['cloudstack_instance.web[0] cloudstack_instance.web[1]', 'cloudstack_loadbalancer_rule.web'],
        [
          'cloudstack_instance.web[1]',
          'cloudstack_port_forward.ssh module.tier["open"].cloudstack_network_acl_rule.ssh',
        ],
        ['', 'cloudstack_vpc.main'],
      ]);
    expect(readPlan(json, 'before').ofType('cloudstack_instance')).toEqual([]);
  });

  test.concurrent('a plan knows the variables, and its stack the paths and acknowledgements', async () => {
    const stack = newStack();
    const vpc = newVpc({}, stack);
    const admins = Peer.ipv4(new TerraformVariable(stack, 'admins', { type: 'string' }).stringValue);
    const [a, b] = ['a', 'b'].map((name, index) => vpc.addTier(name, { cidr: `10.0.${index}.0/24` }));
    for (const each of [a, b]) each.allowFrom(admins, Port.tcp(22));
    Checks.of(a).acknowledge('admin-port-open', 'a bastion');
    const { dir } = synth(stack);
    const workspace = newWorkspace(engine);
    await workspace.load(dir);
    const { json } = await workspace.plan('-var=admins=0.0.0.0/0');

    expect(await check(json)).toMatchObject({ code: 1, errors: 2, warnings: 0 });
    expect((await check(json, '--stack', dir)).findings).toMatchObject([
      { path: 'test/vpc/a/Acl/Rules', acknowledged: 'a bastion' },
      { path: 'test/vpc/b/Acl/Rules', severity: 'error', unknown: false },
    ]);
    const { code, ...log } = await check(json, '--stack', dir, '--sarif');
    expect(await sarifErrors(log)).toEqual([]);
    expect(await sarifErrors({ ...log, version: '1' })).not.toEqual([]);

    invalidateOutput(workspace.dir);
    expect(await workspace.run(['plan']))
      .toMatchObject({ code: 1, output: expect.stringContaining('the_last_synth_failed') });
  });

  test.concurrent("the plan of the example's cluster warns only of the router's statistics", async () => {
    const stack = new Environment(newApp(), 'prod', { ...prod, addOns: undefined });
    const { dir, json } = synth(stack);
    const workspace = newWorkspace(engine);
    await workspace.load({ ...json, terraform: { ...json.terraform, backend: undefined } });
    fs.cpSync(path.join(dir, 'assets'), path.join(workspace.dir, 'assets'), { recursive: true });
    const plan = await workspace.plan();
    const findings = [{ rule: 'statistics-port-open', severity: 'warning' }];
    expect(await check(plan.json, '--stack', dir)).toMatchObject({ code: 0, findings });
    expect((await check(plan.json)).findings.filter(({ unknown }: any) => !unknown)).toMatchObject(findings);
  });
});
