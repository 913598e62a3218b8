import { Element, isBlock, isSet, itemsOf, Model, Unknown, Value } from '../../constructs/checks/model';
import { Json } from '../../constructs/checks/model/value';
import { Api } from './api';
import { describeMiss, Finding } from './finding';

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
const UNKNOWN = 'is not known before the apply, so it was not checked; if it is a variable, export its TF_VAR_';

const nameOf = (row: Json): string => String(row.name ?? row.description);

export function about(element: Element, status: Finding['status'], subject: string, message: string): Finding {
  return { status, subject, message, constructs: [element.path?.replace(/\/Resource$/, '') ?? element.address] };
}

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
    return about(element, 'failed', subject, UUID.test(name) ? 'does not exist' : describeMiss(name, rows.map(nameOf)));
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

async function checkLookup(api: Api, lookup: Element): Promise<Finding> {
  const filters = new Map(itemsOf(lookup.get('filter')).filter(isBlock)
    .map(({ name, value }) => [String(name).replace(/_/g, ''), literalOf(value)]));
  const name = filters.get('name');
  const unread = 'has no exact name to check: it is a pattern, or a variable whose TF_VAR_ is not exported';
  if (name === undefined) return about(lookup, 'warning', lookup.address, unread);
  if (lookup.type !== 'data.cloudstack_template') {
    const attribute = lookup.type.replace('data.cloudstack_', '');
    return judge(lookup, CATALOGUES[attribute][0], name, await rowsFor(api, attribute));
  }
  const rows = await api.list('Templates', { templatefilter: String(lookup.get('template_filter')), listall: 'true' });
  const zone = filters.get('zoneid') ?? filters.get('zonename');
  // A misspelled zone is reported by itself.
  const [{ id } = { id: undefined }] = matching(await rowsFor(api, 'zone'), zone);
  return judge(lookup, 'template', name, rows.filter(({ zoneid }) => id === undefined || zoneid === id));
}

async function checkTemplate(api: Api, model: Model, machine: Element): Promise<Finding[]> {
  const name = machine.get('template');
  if (!isSet(name) || isMadeHere(model, 'template', name)) return [];
  if (typeof name !== 'string') return [about(machine, 'warning', 'a template', UNKNOWN)];
  const [zone, project] = [await resolve(api, machine, 'zone'), await resolve(api, machine, 'project')];
  const params = { templatefilter: 'executable', ...zone && { zoneid: String(zone.id) } };
  // The provider looks a name up without the project.
  const own = project && UUID.test(name)
    ? await api.list('Templates', { ...params, projectid: String(project.id) })
    : [];
  return [judge(machine, 'template', name, [...await api.list('Templates', params), ...own])];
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
