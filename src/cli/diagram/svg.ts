// Networks are rows. What comes in from the internet is on a row's left, and its other flows are on its right. Every
// arrow has a slot of its own beside the row, and a lane of its own between rows, so nothing can overlap.
import { Canvas, Colour, LINE, widthOf, wrap } from './canvas';
import { cellsOf, HEADINGS, NOTHING_OPEN } from './markdown';
import { Box, Entrance, Flow, Network, Picture } from './picture';

const PAD = 8;
const GAP = 16;
const TITLE = LINE + 2 * PAD;
const MACHINE = 2 * LINE + 2 * PAD;
const PER_ROW = 3;

const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);
const boxWidth = (lines: string[]): number => widthOf(...lines) + 2 * PAD;
const boxHeight = (lines: string[]): number => lines.length * LINE + 2 * PAD;
const titleOf = ({ name, detail }: Box): string => [name, detail].filter(Boolean).join(' · ');

const sourceLines = ({ sources }: Entrance): string[] => wrap(sources, 20);
const gateLines = ({ route, targets }: Entrance): string[] =>
  [route, ...wrap(targets.map((name, index) => (index === 0 ? `to ${name}` : name)), 26)];
const entranceHeight = (each: Entrance): number =>
  Math.max(boxHeight(sourceLines(each)), boxHeight(gateLines(each))) + PAD;
const flowLines = ({ traffic }: Flow): string[] => wrap(traffic, 24);

type Column = 'source' | 'ports' | 'gate' | 'group' | 'row' | 'rowEnd' | 'label' | 'far' | 'lanes';

class Layout {
  private readonly canvas = new Canvas();
  private readonly networks: Network[];
  /** Left edges of the columns, from left to right. */
  private readonly x: Record<Column, number>;
  private readonly machineWidth: number;
  /** Where a flow between two networks meets the first that was drawn. */
  private readonly waiting = new Map<Flow, number>();
  private lanes = 0;

  constructor(private readonly picture: Picture) {
    const { groups, entrances, flows } = picture;
    this.networks = groups.flatMap((group) => group.networks);
    const boxes = this.networks.flatMap(({ machines }) => machines);
    this.machineWidth = boxWidth(boxes.flatMap(({ name, detail }) => [name, detail]));
    const across = Math.min(PER_ROW, Math.max(1, ...this.networks.map(({ machines }) => machines.length)));
    const titles = [...groups, ...this.networks].map(titleOf);
    const ports = GAP + boxWidth(entrances.flatMap(sourceLines));
    const gate = ports + boxWidth(entrances.map(({ traffic }) => traffic)) + PAD;
    const group = entrances.length > 0 ? gate + boxWidth(entrances.flatMap(gateLines)) + GAP : GAP;
    const rowEnd = group + GAP + Math.max(boxWidth(titles), across * (this.machineWidth + PAD) + PAD);
    const label = rowEnd + GAP + PAD;
    const far = label + widthOf(...flows.flatMap(flowLines)) + GAP;
    const lanes = far + boxWidth(flows.flatMap((flow) => this.farEnd(flow) ?? [])) + GAP;
    this.x = { source: GAP, ports, gate, group, row: group + GAP, rowEnd, label, far, lanes };
  }

  public draw(title: string): string {
    const { canvas, x } = this;
    canvas.text(GAP, GAP, [title], 'ink', true);
    let y = GAP + TITLE;
    for (const group of this.picture.groups) {
      const height = TITLE + sum(group.networks.map((network) => this.heightOf(network) + GAP));
      canvas.box({ x: x.group, y, width: x.rowEnd + GAP - x.group, height }, '#f8fafc', '#94a3b8');
      canvas.text(x.row, y + PAD, [titleOf(group)], 'ink', true);
      y += TITLE;
      for (const network of group.networks) y += this.drawNetwork(network, y) + GAP;
      y += GAP;
    }
    this.drawTable(y);
    return canvas.toSvg(title, GAP);
  }

  /** The name of a flow's end outside the stack, if it has one. */
  private farEnd({ from, to }: Flow): string | undefined {
    return [from, to].find((end) => !this.networks.some(({ id }) => id === end));
  }

  private entrancesOf({ id }: Network): Entrance[] {
    return this.picture.entrances.filter(({ network }) => network === id);
  }

  private flowsOf({ id }: Network): Flow[] {
    return this.picture.flows.filter(({ from, to }) => from === id || to === id);
  }

  private slotHeight(flow: Flow): number {
    return flowLines(flow).length * LINE + GAP;
  }

  private heightOf(network: Network): number {
    return Math.max(
      TITLE + Math.ceil(network.machines.length / PER_ROW) * (MACHINE + PAD),
      sum(this.entrancesOf(network).map(entranceHeight)),
      sum(this.flowsOf(network).map((flow) => this.slotHeight(flow))) + PAD,
    );
  }

  private drawNetwork(network: Network, top: number): number {
    const { canvas, x, machineWidth: width } = this;
    const height = this.heightOf(network);
    canvas.box({ x: x.row, y: top, width: x.rowEnd - x.row, height }, '#e8f0fe', '#7da2e8');
    canvas.text(x.row + PAD, top + PAD, [titleOf(network)], 'ink', true);
    network.machines.forEach(({ name, detail }, index) => {
      const left = x.row + PAD + (index % PER_ROW) * (width + PAD);
      const y = top + TITLE + Math.floor(index / PER_ROW) * (MACHINE + PAD);
      canvas.box({ x: left, y, width, height: MACHINE }, '#fff', '#94a3b8');
      canvas.text(left + PAD, y + PAD, [name]);
      canvas.text(left + PAD, y + PAD + LINE, [detail], 'faint');
    });
    let y = top;
    for (const entrance of this.entrancesOf(network)) {
      this.drawEntrance(entrance, y + entranceHeight(entrance) / 2);
      y += entranceHeight(entrance);
    }
    y = top;
    for (const flow of this.flowsOf(network)) {
      y += this.slotHeight(flow);
      this.drawFlow(flow, flow.to === network.id, y - PAD);
    }
    return height;
  }

  private note(left: number, right: number, middle: number, lines: string[], fill: string, stroke: string): void {
    const y = middle - boxHeight(lines) / 2;
    this.canvas.box({ x: left, y, width: right - left, height: boxHeight(lines) }, fill, stroke);
    this.canvas.text(left + PAD, y + PAD, lines);
  }

  private drawEntrance(entrance: Entrance, y: number): void {
    const { canvas, x } = this;
    const [colour, fill, stroke]: [Colour, string, string] = entrance.world
      ? ['open', '#fee2e2', '#b91c1c']
      : ['ink', '#fef3c7', '#b45309'];
    this.note(x.source, x.ports, y, sourceLines(entrance), fill, stroke);
    this.note(x.gate, x.group - GAP, y, gateLines(entrance), '#fff', stroke);
    canvas.text(x.ports + PAD, y - LINE - 3, [entrance.traffic], colour);
    canvas.arrow(colour, [x.ports, y], [x.gate, y]);
    canvas.arrow(colour, [x.group - GAP, y], [x.row, y]);
  }

  private drawFlow(flow: Flow, inward: boolean, y: number): void {
    const { canvas, x } = this;
    const [lines, far, other] = [flowLines(flow), this.farEnd(flow), this.waiting.get(flow)];
    const colour = far !== undefined && !inward ? 'out' : 'flow';
    canvas.text(x.label, y - lines.length * LINE - 2, lines, colour);
    let points: [number, number][];
    if (far !== undefined) {
      canvas.box({ x: x.far, y: y - 11, width: x.lanes - GAP - x.far, height: 22 }, '#f1f5f9', '#94a3b8');
      canvas.text(x.far + PAD, y - PAD, [far]);
      points = [[x.far, y], [x.rowEnd, y]];
    } else if (other === undefined) {
      this.waiting.set(flow, y);
      return;
    } else {
      const lane = x.lanes + GAP * this.lanes++;
      points = [[x.rowEnd, other], [lane, other], [lane, y], [x.rowEnd, y]];
    }
    canvas.arrow(colour, ...inward ? points : points.reverse());
  }

  private drawTable(top: number): void {
    const { canvas, picture: { entrances } } = this;
    canvas.text(GAP, top, [entrances.length > 0 ? 'What the internet can reach' : NOTHING_OPEN], 'ink', true);
    if (entrances.length === 0) return;
    const rows = [HEADINGS, ...entrances.map(cellsOf)].map((row) => row.map((cell) => wrap(cell.split(', '), 44)));
    const widths = HEADINGS.map((_, column) => widthOf(...rows.flatMap((row) => row[column])) + 2 * GAP);
    let y = top + LINE + PAD;
    rows.forEach((row, index) => {
      const colour = index === 0 ? 'faint' : entrances[index - 1].world ? 'open' : 'ink';
      row.forEach((lines, column) => canvas.text(GAP + sum(widths.slice(0, column)), y, lines, colour));
      y += Math.max(...row.map((lines) => lines.length)) * LINE + 4;
    });
  }
}

export function toSvg(picture: Picture, title: string): string {
  return new Layout(picture).draw(title);
}
