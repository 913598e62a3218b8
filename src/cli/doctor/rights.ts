import { Element, isSet } from '../../analysis/model';
import { Cloud } from './cloud';
import { about, Finding } from './finding';
import { resolve } from './names';
import { askFor } from './settings';

const EXPUNGE = 'allow.user.expunge.recover.vm';

/** Before this, the server reads the setting of the machine's owner. A project has none, so the global one counts. */
const CALLER_DECIDES = '4.20';

/** Whether a machine can be replaced and destroyed, once it is made. */
export async function checkExpunge(cloud: Cloud, machine: Element): Promise<Finding[]> {
  if (machine.type !== 'cloudstack_instance') return [];
  const allowed = cloud.capabilities.allowuserexpungerecovervm;
  const mustBeGlobal = !cloud.isAdmin && isSet(machine.get('project')) && cloud.isOlderThan(CALLER_DECIDES);
  const onlyGlobal = `on CloudStack ${cloud.version} an account's own setting does not cover a project`;
  const scope = mustBeGlobal ? `globally: ${onlyGlobal}` : 'for this account';
  const request = `ask the operator to set ${EXPUNGE} to true ${scope}`;

  if (!machine.get('expunge')) {
    return [about(machine, 'warning', 'expunge', 'is false, so a removed machine keeps its name and its network for '
      + 'a day or more (expunge.delay), during which a replacement or a destroy fails; '
      + (allowed === true ? 'leave expunge out' : `leave expunge out, and ${request}`))];
  }
  const found = (status: Finding['status'], message: string): Finding[] =>
    [about(machine, status, 'the right to expunge', message)];
  if (allowed === undefined) return found('warning', `is not reported, so it was not checked; it needs ${EXPUNGE}`);
  if (allowed !== true) {
    return found('failed', `is missing, so replacing or destroying a machine would fail halfway; ${request}`);
  }
  const global = mustBeGlobal ? await cloud.setting(EXPUNGE) : undefined;
  if (!global || global.value === 'true') return found('ok', 'is granted');
  const status = global.source === 'stock' ? 'warning' : 'failed';
  return found(status, `is granted to this account, but ${onlyGlobal}; ${askFor(global, 'true', ' globally')}`);
}

/** An admin sees every project, but the provider looks a name up only among those that the account belongs to. */
export async function checkProject({ api, account }: Cloud, element: Element): Promise<Finding[]> {
  const project = await resolve(api, element, 'project');
  if (!project) return [];
  const name = element.get('project');
  const failed = (message: string): Finding[] => [about(element, 'failed', `project ${JSON.stringify(name)}`, message)];
  if (project.state === 'Suspended') return failed(`is suspended; ask its owner for activateProject id=${project.id}`);
  if (name === project.id || (await api.list('Projects')).some(({ id }) => id === project.id)) return [];
  return failed('does not have this account as a member, so the provider cannot find it by name; ask for '
    + `addAccountToProject projectid=${project.id} account=${account?.name ?? 'NAME'}, or give the project by that id`);
}
