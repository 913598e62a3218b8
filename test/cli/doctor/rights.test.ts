import { newVpc } from '../../support/stacks';
import { answering, asAdmin, CLEAN, doctor, fails, given, newCloud, oneMachine, smallCluster, warns } from './support';

const EXPUNGE = 'allow.user.expunge.recover.vm';
const STOCK = { settings: { [EXPUNGE]: false } };

test('a stock account may not expunge, which matters only to machines', async () => {
  const cloud = await newCloud(STOCK);
  for (const stack of [oneMachine(), smallCluster()]) {
    expect(await doctor(cloud, stack)).toMatchObject(fails(`set ${EXPUNGE} to true for this account`));
  }
  expect(await doctor(cloud, oneMachine(), given(`${EXPUNGE}=true`))).toMatchObject({ code: 1 });
  expect(await doctor(cloud, newVpc())).toMatchObject(CLEAN);
  expect(await doctor(asAdmin(cloud), oneMachine())).toMatchObject(CLEAN);
  cloud.settings[EXPUNGE] = true;
  expect(await doctor(cloud, oneMachine())).toMatchObject(CLEAN);
});

test('expunge: false is no way around it', async () => {
  const [cloud, stack] = [await newCloud(STOCK), oneMachine({ expunge: false })];
  expect(await doctor(cloud, stack))
    .toMatchObject(warns(/a replacement or a destroy fails; .* set allow.user.expunge/));
  cloud.settings[EXPUNGE] = true;
  expect(await doctor(cloud, stack)).toMatchObject(warns(/a replacement or a destroy fails; leave expunge out$/));
});

test('before 4.20, only the global setting covers the machines of a project', async () => {
  const [cloud, stack] = [await newCloud({ ...STOCK, version: '4.18.2.5' }), oneMachine({}, { project: 'platform' })];
  expect(await doctor(cloud, stack)).toMatchObject(fails(`set ${EXPUNGE} to true globally`));
  cloud.settings[EXPUNGE] = true;
  expect(await doctor(cloud, stack)).toMatchObject(warns(/on CloudStack 4.18.2.5 .* to true globally/));
  expect(await doctor(cloud, stack, given(`${EXPUNGE}=false`))).toMatchObject(fails('to true globally'));
  expect(await doctor(cloud, stack, given(`${EXPUNGE}=true`))).toMatchObject(CLEAN);
  expect(await doctor(cloud, oneMachine())).toMatchObject(CLEAN);
  expect(await doctor(await newCloud({ version: '4.20.0.0' }), stack)).toMatchObject(CLEAN);
});

test('an admin must belong to a project that it gives by name', async () => {
  const cloud = asAdmin(await newCloud());
  const [{ id, members }] = cloud.state.projects;
  const stack = newVpc({ project: 'platform' });
  expect(await doctor(cloud, stack)).toMatchObject(fails(`addAccountToProject projectid=${id} account=admin`));
  expect(await doctor(cloud, newVpc({ project: id }))).toMatchObject(CLEAN);
  members.push('admin');
  expect(await doctor(cloud, stack)).toMatchObject(CLEAN);
});

test('a user is told that a project it cannot see may be there', async () => {
  const cloud = await newCloud({ projects: [{ name: 'platform', members: ['admin'] }] });
  expect(await doctor(cloud, newVpc({ project: 'platform' }))).toMatchObject(fails('addAccountToProject'));
});

test('a suspended project takes nothing', async () => {
  const cloud = await answering(await newCloud(), {
    listProjects: ({ project }) => ({ project: project.map((each: object) => ({ ...each, state: 'Suspended' })) }),
  });
  expect(await doctor(cloud, newVpc({ project: 'platform' }))).toMatchObject(fails('is suspended'));
});
