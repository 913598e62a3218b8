// Writes API.md from the compiled assembly. jsii-docgen's is 18 MB of bindings and inherited members.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Callable, Docs, Property, ReferenceType, Type, TypeReference, TypeSystem } from 'jsii-reflect';
import { PROVIDER_PINS } from '../src/constructs/core/provider-pins';
import { ROOT } from './checkout';

const SECTIONS = {
  'State': 'state',
  'CloudStack': 'cloudstack',
  'Talos': 'talos',
  'MAAS': 'maas',
  'Clever Cloud': 'clevercloud',
  'Checks': 'checks',
  'Pipelines': 'pipeline',
  'User data': 'core',
};

const isOurs = ({ assembly, namespace }: Type): boolean => assembly.name === 'cdktf-sovereign' && !namespace;
const shortName = ({ fqn }: Type): string => fqn.slice(fqn.indexOf('.') + 1);
const link = (type: Type): string => (isOurs(type) ? `[${type.name}](#${type.name.toLowerCase()})` : shortName(type));
const cell = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|').trim();
const prose = ({ summary, remarks }: Docs): string => `${summary} ${remarks}`.trim();

function typeOf(reference: TypeReference): string {
  if (reference.arrayOfType) return `${typeOf(reference.arrayOfType)}[]`;
  if (reference.mapOfType) return `map of ${typeOf(reference.mapOfType)}`;
  return reference.type ? link(reference.type) : reference.toString();
}

function table(heads: string[], rows: string[][]): string[] {
  const line = (cells: string[]): string => `| ${cells.map(cell).join(' | ')} |`;
  return rows.length === 0 ? [] : [[line(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(line)].join('\n')];
}

function call(name: string, { parameters }: Callable): string {
  const list = parameters.map((each) =>
    `${each.variadic ? '...' : ''}${each.name}${each.optional ? '?' : ''}: ${typeOf(each.type)}`);
  return `**${name}**(${list.join(', ')})`;
}

function defaultOf({ optional, docs, name, parentType }: Property): string {
  const given = docs.docs.default?.replace(/^- /, '');
  if (optional && !given) throw new Error(`${parentType.name}.${name} is optional, and has no @default`);
  return given ?? '**required**';
}

function members(type: ReferenceType): string[][] {
  const owner = (member: { static: boolean }): string => (member.static ? `${type.name}.` : '');
  const made = type.isClassType() && !type.abstract ? type.initializer : undefined;
  return [
    ...made ? [[call(`new ${type.name}`, made), prose(made.docs)]] : [],
    ...type.ownMethods.filter((method) => !method.protected).map((method) => [
      call(owner(method) + method.name, method) + (method.returns.type.void ? '' : `: ${typeOf(method.returns.type)}`),
      [prose(method.docs), ...method.parameters.filter(({ docs }) => docs.summary)
        .map(({ name, docs }) => `\`${name}\`: ${prose(docs)}`),
      method.docs.docs.returns ? `Returns ${method.docs.docs.returns}` : ''].join(' '),
    ]),
    ...type.ownProperties.filter((property) => !property.protected).map((each) =>
      [`**${owner(each)}${each.name}**${each.optional ? '?' : ''}: ${typeOf(each.type)}`, prose(each.docs)]),
  ];
}

/** Returns the examples of a type and of its members, each as a block of code. */
function examples(type: Type): string[] {
  const documented = [type, ...type.isClassType() || type.isInterfaceType() ? type.ownMembers : []];
  return documented.filter(({ docs }) => docs.example).map(({ docs }) => `\`\`\`ts\n${docs.example}\n\`\`\``);
}

function entry(type: Type): string[] {
  const head = [`### ${type.name}`, prose(type.docs), ...examples(type)];
  if (type.isEnumType()) {
    return [...head, ...table(['Value', ''], type.members.map(({ name, docs }) => [`\`${name}\``, prose(docs)]))];
  }
  if (!type.isClassType() && !type.isInterfaceType()) return head;
  const parents = [...type.isClassType() && type.base ? [type.base] : [], ...type.getInterfaces()]
    .filter(({ assembly }) => assembly.name !== 'constructs');
  if (parents.length > 0) head.push(`It has all of ${parents.map(link).join(', ')}.`);
  if (!type.isDataType()) return [...head, ...table(['Member', ''], members(type))];
  return [...head, ...table(['Prop', 'Type', 'Default', ''], (type as ReferenceType).ownProperties
    .map((each) => [`\`${each.name}\``, typeOf(each.type), defaultOf(each), prose(each.docs)]))];
}

/** Returns the folder of constructs that a type belongs to. What the analysis exports is for writing checks. */
function folderOf({ locationInModule }: Type): string | undefined {
  const [, layer, folder] = locationInModule?.filename.split('/') ?? [];
  return layer === 'analysis' ? 'checks' : folder;
}

async function main(): Promise<void> {
  const { types } = await new TypeSystem().loadModule(ROOT, { validate: false });
  const lost = types.find((type) => !Object.values(SECTIONS).includes(folderOf(type) ?? ''));
  if (lost) throw new Error(`${lost.name} belongs to no section`);
  const bindings = Object.entries(PROVIDER_PINS).map(([name, { source, version }]) =>
    `[\`${name}\`](https://registry.terraform.io/providers/${source}/${version}/docs)`);
  const blocks = [
    '# API',
    'Made from the source by `npm run docgen`. The providers\' bindings follow their own manuals, and are exported as '
    + `${bindings.join(', ')}.`,
    'In the examples, `app` and `stack` are your own, and the classes come from cdktf or from this library.',
    Object.keys(SECTIONS).map((title) => `[${title}](#${title.toLowerCase().replace(' ', '-')})`).join(' · '),
    ...Object.entries(SECTIONS).flatMap(([title, folder]) =>
      [`## ${title}`, ...types.filter((type) => folderOf(type) === folder).flatMap(entry)]),
  ];
  fs.writeFileSync(path.join(ROOT, 'API.md'), `${blocks.filter(Boolean).join('\n\n')}\n`);
}

void main();
