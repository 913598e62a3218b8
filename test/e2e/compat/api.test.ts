// The gate, on deliberate breaks of a released API. `npm run compat` runs it on the real one.
import { apiBreaks, readApi } from '../../../compat/api';
import { releases } from '../../../compat/releases';

const released = readApi(releases()[0].api);
const named = (members: any[], name: string) => members.find((member) => member.name === name);
const TEXT = { primitive: 'string' };

function breaksAfter(edit: (type: (name: string) => any) => unknown) {
  const api = readApi(releases()[0].api);
  edit((name) => api.types![`cdktf-sovereign.${name}`]);
  return apiBreaks(released, api);
}

test.each<[string, RegExp, Parameters<typeof breaksAfter>[0]]>([
  ['a renamed method', /SecureVpc.*addTier/, (type) => (named(type('SecureVpc').methods, 'addTier').name = 'addNet')],
  ['a prop that becomes required', /SecureVpcProps.*project/, (type) =>
    delete named(type('SecureVpcProps').properties, 'project').optional],
  ['a prop of another type', /count, number is not assignable to string/, (type) =>
    (named(type('NodeGroupOptions').properties, 'count').type = TEXT)],
  ['a lost member of an enum', /TaintEffect/, (type) => type('TaintEffect').members.pop()],
  ['a renamed parameter', /Port.tcp: the parameter port/, (type) =>
    (named(type('Port').methods, 'tcp').parameters[0].name = 'number')],
  ['a changed binding', /cloudstack.vpc.Vpc.*cidr/, (type) =>
    (named(type('cloudstack.vpc.Vpc').properties, 'cidr').name = 'range')],
])('%s fails', async (_, message, edit) => {
  expect(await breaksAfter(edit)).toContainEqual(expect.stringMatching(message));
});

test('a new optional prop passes', async () => {
  const added = { name: 'added', type: TEXT, optional: true, immutable: true, abstract: true };
  expect(await breaksAfter((type) => type('SecureVpcProps').properties.push(added))).toEqual([]);
});
