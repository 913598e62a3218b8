export const LINE = 16;
export const COLOURS = { ink: '#1f2937', faint: '#596273', open: '#b91c1c', flow: '#1d4ed8', out: '#596273' };
export type Colour = keyof typeof COLOURS;

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const SIZE = 12;

function escape(text: string): string {
  return text.replace(/[<>&"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** The font is monospaced so that this needs no metrics. Characters from the CJK blocks on take two cells. */
export function widthOf(...lines: string[]): number {
  const cells = lines.map((line) => [...line].reduce((sum, char) => sum + (char >= '\u2e80' ? 2 : 1), 0));
  return Math.ceil(Math.max(0, ...cells) * SIZE * 0.61);
}

/** Breaks a list into lines of about `length` characters. */
export function wrap(items: string[], length: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.pop();
    if (last === undefined) lines.push(item);
    else lines.push(...last.length + item.length + 2 <= length ? [`${last}, ${item}`] : [`${last},`, item]);
  }
  return lines;
}

/** Collects shapes, and grows to hold them. */
export class Canvas {
  private readonly shapes: string[] = [];
  private right = 0;
  private bottom = 0;

  public box({ x, y, width, height }: Area, fill: string, stroke: string): void {
    this.reach(x + width, y + height);
    const style = `rx="6" fill="${fill}" stroke="${stroke}"`;
    this.shapes.push(`<rect x="${x}" y="${y}" width="${width}" height="${height}" ${style}/>`);
  }

  /** Draws lines of text below a top left corner. */
  public text(x: number, y: number, lines: string[], colour: Colour = 'ink', bold = false): void {
    this.reach(x + widthOf(...lines), y + lines.length * LINE);
    const style = `fill="${COLOURS[colour]}"${bold ? ' font-weight="bold"' : ''}`;
    lines.forEach((line, index) => {
      if (line) this.shapes.push(`<text x="${x}" y="${y + index * LINE + SIZE}" ${style}>${escape(line)}</text>`);
    });
  }

  /** Draws a line through points, whose last stretch is level. */
  public arrow(colour: Colour, ...points: [x: number, y: number][]): void {
    for (const point of points) this.reach(...point);
    const [[before], [x, y]] = points.slice(-2);
    const back = x + (before < x ? -8 : 8);
    this.shapes.push(
      `<polyline points="${points.join(' ')}" fill="none" stroke="${COLOURS[colour]}" stroke-width="1.4"/>`,
      `<polygon points="${x},${y} ${back},${y - 4} ${back},${y + 4}" fill="${COLOURS[colour]}"/>`,
    );
  }

  public toSvg(title: string, margin: number): string {
    const [width, height] = [this.right + margin, this.bottom + margin];
    return [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`
      + ` font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="${SIZE}" role="img">`,
      `<title>${escape(title)}</title>`,
      '<rect width="100%" height="100%" fill="#fff"/>',
      ...this.shapes,
      '</svg>\n',
    ].join('\n');
  }

  private reach(x: number, y: number): void {
    this.right = Math.max(this.right, x);
    this.bottom = Math.max(this.bottom, y);
  }
}
