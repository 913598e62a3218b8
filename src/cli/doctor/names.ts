import { Element, isBlock, isSet, itemsOf, Model, Unknown, Value } from '../../analysis/model';
import { Json } from '../../analysis/model/value';
import { Api } from './api';
import { about, describeMiss, Finding, UNKNOWN } from './finding';

/** The attributes that name something, with the word for it and the list that holds it. */
const CATALOGUES: Record<string, [noun: string, list: string]> = {
  zone: ['zone', 'Zones'],
  project: ['project', 'Projects'],
  vpc_offering: ['VPC offering', 'VPCOfferings'],
  network_offering: ['network offering', 'NetworkOfferings'],
  service_offering: ['service offering', 'ServiceOfferings'],
  disk_offering: ['disk offering', 'DiskOfferings'],
  override_disk_offering: ['disk offering', 'DiskOfferings'],
  os_type: ['OS type', 'OsTypes'],
  kubernetes_version: ['Kubernetes version', 'KubernetesSupportedVersions'],
};

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const HIDDEN_PROJECT = 'If it is spelled right, ask its owner to add this account with addAccountToProject';

const nameOf = (row: Json): string => String(row.name ?? row.description);

function matching(rows: Json[], name: Value): Json[] {
  return rows.filter((row) => row.id === name || nameOf(row) === name);
}

function rowsFor(api: Api, attribute: string): Promise<Json[]> {
  return api.list(CATALOGUES[attribute][1], attribute === 'project' ? { listall: 'true' } : {});
}

/** The record that an attribute names, if it is spelled exactly. */
export async function resolve(api: Api, element: Element, attribute: string): Promise<Json | undefined> {
  const name = element.get(attribute);
  return typeof name === 'string' ? matching(await rowsFor(api, attribute), name)[0] : undefined;
}

function judge(element: Element, noun: string, name: string, rows: Json[]): Finding {
  const subject = `${noun} ${JSON.stringify(name)}`;
  const hits = matching(rows, name);
  if (hits.length === 0) {
    const miss = UUID.test(name) ? 'does not exist' : describeMiss(name, rows.map(nameOf));
    // An ordinary account sees only its own projects.
    const mayBeHidden = noun === 'project' && miss.startsWith('does not exist');
    return about(element, 'failed', subject, mayBeHidden ? `${miss}. ${HIDDEN_PROJECT}` : miss);
  }
  if (hits.every(({ isready }) => isready === false)) return about(element, 'failed', subject, 'is not ready');
  const { size } = new Set(hits.map(({ id }) => id));
  return size > 1
    ? about(element, 'warning', subject, `is the name of ${size} records; use the id of the one you mean`)
    : about(element, 'ok', subject, 'exists');
}

/** The text that a data source's filter matches, if it is an anchored literal. */
function literalOf(pattern: Value): string | undefined {
  if (typeof pattern !== 'string') return undefined;
  return /^\^\\Q(.*)\\E\$$/s.exec(pattern)?.[1]
    ?? /^\^((?:\\\W|[^\\^$.*+?()[\]{}|])*)\$$/.exec(pattern)?.[1].replace(/\\(\W)/g, '$1');
}

function filtersOf(lookup: Element): Map<string, string | undefined> {
  return new Map(itemsOf(lookup.get('filter')).filter(isBlock)
    .map(({ name, value }) => [String(name).replace(/_/g, ''), literalOf(value)]));
}

/** The templates among which a data source chooses. */
async function templatesForLookup(api: Api, lookup: Element): Promise<Json[]> {
  const filters = filtersOf(lookup);
  const rows = await api.list('Templates', { templatefilter: String(lookup.get('template_filter')), listall: 'true' });
  // A misspelled zone is reported by itself.
  const zone = matching(await rowsFor(api, 'zone'), filters.get('zoneid') ?? filters.get('zonename')).at(0);
  return rows.filter(({ zoneid }) => !zone || zoneid === zone.id);
}

/** The templates among which the provider seeks the one that a machine names. */
async function templatesForMachine(api: Api, machine: Element, name: string): Promise<Json[]> {
  const [zone, project] = [await resolve(api, machine, 'zone'), await resolve(api, machine, 'project')];
  const params = { templatefilter: 'executable', ...zone && { zoneid: String(zone.id) } };
  // The provider looks a name up without the project.
  const own = project && UUID.test(name)
    ? await api.list('Templates', { ...params, projectid: String(project.id) })
    : [];
  return [...await api.list('Templates', params), ...own];
}

/** The template that a machine boots from, if CloudStack has it already. */
export async function templateOf(api: Api, model: Model, machine: Element): Promise<Json | undefined> {
  const name = machine.get('template');
  if (typeof name === 'string') return matching(await templatesForMachine(api, machine, name), name)[0];
  const source = sourceOf(model, name);
  if (source?.type !== 'data.cloudstack_template') return undefined;
  return matching(await templatesForLookup(api, source), filtersOf(source).get('name'))[0];
}

/** The element that a value refers to. */
export function sourceOf(model: Model, value: Value): Element | undefined {
  return value instanceof Unknown && value.form.kind === 'reference' ? model.at(value.form.address) : undefined;
}

async function checkLookup(api: Api, lookup: Element): Promise<Finding> {
  const name = filtersOf(lookup).get('name');
  const unread = 'has no exact name to check: it is a pattern, or a variable whose TF_VAR_ is not exported';
  if (name === undefined) return about(lookup, 'warning', lookup.address, unread);
  const attribute = lookup.type.replace('data.cloudstack_', '');
  return attribute === 'template'
    ? judge(lookup, 'template', name, await templatesForLookup(api, lookup))
    : judge(lookup, CATALOGUES[attribute][0], name, await rowsFor(api, attribute));
}

async function checkTemplate(api: Api, model: Model, machine: Element): Promise<Finding[]> {
  const name = machine.get('template');
  if (!isSet(name) || isMadeHere(model, 'template', name)) return [];
  if (typeof name !== 'string') return [about(machine, 'warning', 'a template', UNKNOWN)];
  return [judge(machine, 'template', name, await templatesForMachine(api, machine, name))];
}

/** Looks up every zone, project, offering and template that an element names. */
export async function checkNames(api: Api, model: Model, element: Element): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [attribute, [noun]] of Object.entries(CATALOGUES)) {
    const name = element.get(attribute);
    if (!isSet(name) || isMadeHere(model, attribute, name)) continue;
    findings.push(typeof name === 'string'
      ? judge(element, noun, name, await rowsFor(api, attribute))
      : about(element, 'warning', `a ${noun}`, UNKNOWN));
  }
  const looksUp = element.type.replace('data.cloudstack_', '');
  if (looksUp === 'template' || Object.hasOwn(CATALOGUES, looksUp)) findings.push(await checkLookup(api, element));
  if (element.type === 'cloudstack_instance') findings.push(...await checkTemplate(api, model, element));
  return findings;
}

/** Whether the stack itself creates it, or looks it up. */
function isMadeHere(model: Model, attribute: string, name: Value): boolean {
  if (name instanceof Unknown) return name.form.kind === 'reference';
  return model.where(`cloudstack_${attribute}`, 'name', name).length > 0;
}
