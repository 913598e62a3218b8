import { Entrance, Picture } from './picture';

/** Mermaid reads quotes, HTML and Markdown in a label, and has entity codes of its own. */
function label(...lines: string[]): string {
  const escaped = lines.filter(Boolean)
    .map((line) => line.replace(/[^\p{L}\p{N} ,./-]/gu, (char) => `#${char.codePointAt(0)};`));
  return `"${escaped.join('<br>')}"`;
}

export function toMermaid({ groups, flows, entrances }: Picture): string {
  const lines = ['flowchart LR'];
  const ids = new Map<string, string>();
  const idOf = (key: string): string => ids.get(key) ?? ids.set(key, `n${ids.size}`).get(key) as string;
  const outside = (key: string, ...text: string[]): string => {
    if (!ids.has(key)) lines.push(`  ${idOf(key)}([${label(...text)}])`);
    return idOf(key);
  };
  groups.forEach((group, index) => {
    lines.push(`  subgraph g${index}[${label(`${group.name} ${group.detail}`.trim())}]`);
    for (const { id, name, detail, machines } of group.networks) {
      lines.push(
        `    subgraph ${idOf(id)}[${label(`${name} ${detail}`.trim())}]`,
        ...machines.map((machine, place) => `      ${idOf(id)}m${place}[${label(machine.name, machine.detail)}]`),
        '    end',
      );
    }
    lines.push('  end');
  });
  const networks = groups.flatMap((group) => group.networks);
  entrances.forEach(({ sources, traffic, route, via, targets, network }, index) => {
    const from = outside(`from ${sources.join()}`, ...sources);
    const places = networks.find(({ id }) => id === network)?.machines
      .flatMap(({ name }, place) => (targets.includes(name) ? [`${idOf(network)}m${place}`] : [])) ?? [];
    const gate = `e${index}{{${label(via, route)}}}`;
    lines.push(`  ${from} -->|${label(traffic)}| ${gate} --> ${places.join(' & ') || idOf(network)}`);
  });
  for (const { from, to, traffic } of flows) {
    const [start, end] = [outside(from, from), outside(to, to)];
    lines.push(`  ${start} -->|${label(...traffic)}| ${end}`);
  }
  return lines.join('\n');
}

export const NOTHING_OPEN = 'The internet can reach nothing in this stack.';
export const HEADINGS = ['From', 'Ports', 'Through', 'To'];

export function cellsOf({ sources, traffic, route, via, targets }: Entrance): string[] {
  return [sources.join(', '), traffic, `${via} (${route})`, targets.join(', ') || 'nothing in this stack'];
}

export function toTable({ entrances }: Picture): string {
  if (entrances.length === 0) return NOTHING_OPEN;
  const rows = [HEADINGS, ...entrances.map(cellsOf)]
    .map((row) => row.map((cell) => cell.replace(/[\\|<>&*_`[\]~$]/g, '\\$&')));
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  rows.splice(1, 0, widths.map((width) => '-'.repeat(width)));
  return rows.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`).join('\n');
}
