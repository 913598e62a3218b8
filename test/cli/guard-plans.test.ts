// The guard on plans that real engines made, and on edits that no provider in the sandbox can plan.
import { asFromHcl, recorded, runOn } from './plans';
import { ACTIONS, FIRST_PLANS } from './plans/scenarios';

const guard = (plan: object, ...args: string[]) => runOn('guard', plan, args);
const addresses = (list: { address: string }[]) => list.map(({ address }) => address);

function planOf(type: string, actions: string, before = {}, after = {}, unknown = {}, mode = 'managed') {
  const change = { actions: actions.split(' '), before, after, after_unknown: unknown };
  return { format_version: '1.2', resource_changes: [{ address: `${type}.a`, mode, type, name: 'a', change }] };
}

async function verdictOf(plan: object): Promise<string> {
  const { code, warnings, text } = await guard(plan);
  const verdict = code === 1 ? 'refused' : warnings.length > 0 ? 'warned' : 'passed';
  expect(text.includes('Passed')).toBe(verdict === 'passed');
  return verdict;
}

describe('a disk', () => {
  test('may not shrink, by its size or by its offering', async () => {
    expect(await guard(recorded('disks-shrink'))).toMatchObject({
      code: 1,
      dangers: [
        { address: 'cloudstack_disk.offered', action: 'wipe', attributes: ['disk_offering'] },
        { address: 'cloudstack_disk.sized', action: 'wipe', attributes: ['size'] },
      ],
    });
    expect(await guard(recorded('disk-size-unknown'))).toMatchObject({ code: 1, dangers: [{ attributes: ['size'] }] });
  });

  test('may grow, and another offering without shrink_ok is a warning', async () => {
    const plan = recorded('disks-may-shrink');
    const address = 'cloudstack_disk.offered';
    expect(await guard(plan)).toMatchObject({ code: 0, dangers: [], warnings: [{ address }] });
    expect(await guard(plan, '--strict')).toMatchObject({ code: 1, ok: false });
    expect(await guard(plan, '--strict', `--allow=${address}`)).toMatchObject({ code: 0, unusedAllows: [] });
  });
});

test('an address may move, but not be released', async () => {
  expect(await guard(recorded('address-renamed')))
    .toMatchObject({ code: 1, dangers: [{ address: 'cloudstack_ipaddress.dns', action: 'delete' }] });
  expect(await guard(recorded('address-moved'))).toMatchObject({ code: 0, warnings: [], opened: [] });
});

test.each<[string, string, object]>([
  ['refused', 'cloudstack_ipaddress', {}],
  ['refused', 'cloudstack_vpc', { source_nat_ip: '192.0.2.1' }],
  ['refused', 'cloudstack_network', { source_nat_ip_id: 'x' }],
  ['passed', 'cloudstack_network', { source_nat_ip_id: '' }],
  ['refused', 'cloudstack_account', {}],
  ['refused', 'maas_subnet', {}],
])('%s: replacing a %s with %j', async (verdict, type, before) => {
  expect(await verdictOf(planOf(type, 'delete create', before))).toBe(verdict);
});

const claim = (name: string, more = {}) => ({ kind: 'PersistentVolumeClaim', metadata: { name, ...more } });
const manifest = (values: object, chart = 'objects') =>
  ({ metadata: { chart }, values: [JSON.stringify({ objects: [], keep: [], namespace: 'default', ...values })] });
const CLAIM = manifest({ objects: [claim('hunter22')] });
const KEEP = { annotations: { 'helm.sh/resource-policy': 'keep' } };

test.each<[string, string, object, object, object?]>([
  ['refused', 'cloudstack_kubernetes_cluster', { size: 3 }, { size: 2 }],
  ['passed', 'cloudstack_kubernetes_cluster', { size: 3 }, { size: 4 }],
  ['warned', 'cloudstack_kubernetes_cluster', { size: 3 }, {}, { size: true }],
  ['refused', 'cloudstack_autoscale_vm_group', { max_members: 3 }, { max_members: 2 }],
  ['refused', 'clevercloud_kubernetes_nodegroup', { size: 3 }, { size: 0 }],
  ['warned', 'clevercloud_kubernetes', { persistent_storage: true }, { persistent_storage: false }],
  ['refused', 'clevercloud_pulsar', { retention_period: 60 }, { retention_period: 30 }],
  ['refused', 'clevercloud_pulsar', { retention_size: -1 }, { retention_size: 30 }],
  ['passed', 'clevercloud_pulsar', { retention_size: 30 }, { retention_size: -1 }],
  ['warned', 'clevercloud_pulsar', { retention_size: null }, { retention_size: 30 }],
  ['refused', 'maas_logical_volume', { fs_type: 'ext4', name: 'a' }, { fs_type: 'ext4', name: 'b' }],
  ['refused', 'maas_logical_volume', { size_gigabytes: 9 }, { size_gigabytes: 5 }],
  ['passed', 'maas_logical_volume', { size_gigabytes: 5 }, { size_gigabytes: 9 }],
  ['refused', 'maas_raid', { fs_type: 'ext4' }, { fs_type: 'xfs' }],
  ['refused', 'maas_volume_group', { block_devices: ['1', '2'] }, { block_devices: ['1'] }],
  ['passed', 'maas_volume_group', { block_devices: ['1'] }, { block_devices: ['1', '2'] }],
  ['refused', 'helm_release', CLAIM, manifest({ keep: ['PersistentVolumeClaim'] })],
  ['refused', 'helm_release', CLAIM, manifest({ objects: [claim('hunter22')], namespace: 'other' })],
  ['refused', 'helm_release', manifest({ texts: ['kind: Namespace\nmetadata: { name: a }'] }), manifest({})],
  ['passed', 'helm_release', CLAIM, manifest({ texts: [JSON.stringify({ items: [claim('hunter22')] })] })],
  ['passed', 'helm_release', manifest({ objects: [claim('a')], keep: ['PersistentVolumeClaim'] }), manifest({})],
  ['passed', 'helm_release', manifest({ objects: [claim('a', KEEP)] }), manifest({})],
  ['passed', 'helm_release', manifest({ objects: [{ kind: 'ConfigMap', metadata: { name: 'a' } }] }), manifest({})],
  ['passed', 'helm_release', manifest({ objects: [claim('a')] }, 'another'), manifest({}, 'another')],
  ['warned', 'helm_release', CLAIM, { ...CLAIM, values: [null] }, { values: [true] }],
])('%s: an update of a %s (%#)', async (verdict, type, before, after, unknown = {}) => {
  expect(await verdictOf(planOf(type, 'update', before, after, unknown))).toBe(verdict);
});

describe('what a plan runs', () => {
  const [SQL, UPLOAD] = ['database_query.purge', 'fsbucket_upload.site'].map((name) => `action.clevercloud_${name}`);

  test('SQL and uploads are refused, each once, until they are allowed', async () => {
    const { code, dangers, otherChanges } = await guard(recorded('actions'));
    expect([code, addresses(dangers)]).toEqual([1, [SQL, UPLOAD]]);
    expect(dangers[0]).toMatchObject({ action: 'run', cause: expect.stringMatching(/\.release and .*\.again/) });
    expect(otherChanges.at(-1))
      .toMatchObject({ address: 'action.clevercloud_application_reboot.api', action: 'invoke' });
    expect(await guard(recorded('actions'), `--allow=${SQL}`, `--allow=${UPLOAD}`))
      .toMatchObject({ code: 0, unusedAllows: [] });
  });

  test('an action of another type is a warning, and one that cannot be read stops the guard', async () => {
    const plan = (...all: unknown[]) => ({ ...planOf('terraform_data', 'no-op'), action_invocations: all });
    expect(await verdictOf(plan({ address: 'action.other_purge.a', type: 'other_purge' }))).toBe('warned');
    expect(await guard(plan({}))).toMatchObject({ code: 2, text: expect.stringContaining('cannot be read') });
  });

  test('a provisioner is a warning, unless the stack says that it runs at another time', async () => {
    const script = { provisioner: [{ 'local-exec': { command: 'true', when: 'destroy' } }] };
    const warned = async (stack?: object) => addresses((await runOn('guard', recorded('actions'), [], stack)).warnings);
    expect([await warned(), await warned(ACTIONS)]).toEqual([['terraform_data.script'], ['terraform_data.script']]);
    expect(await warned({ resource: { terraform_data: { script } } })).toEqual([]);
    const removed = [{ from: 'terraform_data.a', ...script }];
    expect((await runOn('guard', planOf('terraform_data', 'delete'), [], { removed })).warnings).toHaveLength(1);
  });
});

describe('verbs', () => {
  test("OpenTofu's opening of an ephemeral resource changes nothing", async () => {
    expect(await guard(recorded('ephemeral')))
      .toMatchObject({ code: 0, warnings: [], otherChanges: [{ address: 'terraform_data.it' }] });
  });

  test.each([
    ['terraform_data', 'managed'], ['talos_machine_secrets', 'ephemeral'], ['cloudstack_instance', 'data'],
  ])('a new one is a warning on a %s that is %s', async (type, mode) => {
    expect(await verdictOf(planOf(type, 'shred', {}, {}, {}, mode))).toBe('warned');
  });

  test('on what holds data, a new one has to be allowed', async () => {
    const plan = planOf('cloudstack_disk', 'shred');
    expect(await guard(plan)).toMatchObject({ code: 2, text: expect.stringContaining('cloudstack_disk.a') });
    expect(await guard(plan, '--allow=cloudstack_disk.a')).toMatchObject({ code: 0, warnings: [{ allowed: true }] });
  });
});

describe('what is newly open', () => {
  const traffic = ({ opened }: any) => opened.map((each: any) => `${each.traffic} from ${each.sources}`);

  test('a dynamic forward has its own ports, and only its stack shows that it is no range', async () => {
    const expected = [2222, 2223].map((port) => `tcp ${port} to 22 from 203.0.113.0/24`);
    const alone = await guard(asFromHcl(recorded('forward-dynamic')));
    expect([traffic(alone), addresses(alone.warnings)]).toEqual([expected, ['cloudstack_port_forward.ssh']]);
    const beside = await runOn('guard', recorded('forward-dynamic'), [], FIRST_PLANS['forward-dynamic']);
    expect([traffic(beside), beside.warnings]).toEqual([expected, []]);
  });

  test('a forward from an unknown port still leads to one port', async () => {
    expect(traffic(await guard(recorded('forward-unknown-port')))).toEqual(['tcp to 22 from possibly 203.0.113.0/24']);
  });

  test.each([
    ['acl-closed', 'admits tcp 443 from 203.0.113.0/24'], ['acl-foreign', 'admits tcp from possibly anyone'],
  ])('a move from a list made elsewhere is a warning (%s)', async (name, message) => {
    expect(await guard(recorded(name))).toMatchObject({ code: 0, opened: [], text: expect.stringContaining(message) });
  });

  test('a rule that is added to a list made elsewhere is new', async () => {
    const plan = recorded('acl-closed');
    const [tier, rules] = ['cloudstack_network.web', 'cloudstack_network_acl_rule.rules']
      .map((address) => plan.resource_changes.find((each: any) => each.address === address).change);
    Object.assign(tier, { actions: ['no-op'], after: tier.before, after_unknown: {} });
    [rules.after.acl_id, rules.after_unknown.acl_id] = [tier.before.acl_id, false];
    expect(traffic(await guard(plan))).toEqual(['tcp 443 from 203.0.113.0/24']);
  });
});
