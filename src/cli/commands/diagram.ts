import * as fs from 'node:fs';
import * as path from 'node:path';
import { readStack } from '../../analysis/model';
import { CliError, Command } from '../command';
import { stackFolder } from '../day-two/stack';
import { toMermaid, toTable } from '../diagram/markdown';
import { pictureOf } from '../diagram/picture';
import { toSvg } from '../diagram/svg';
import { readJsonObject } from '../files';
import { printable } from '../traffic';

function write(file: string, text: string): void {
  try {
    fs.writeFileSync(file, text);
  } catch (error) {
    throw new CliError(`${file} cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
}

export const diagram: Command = {
  name: 'diagram',
  summary: 'Draw tiers, machines and allowed flows, and list what the internet can reach',
  details: 'Run cdktf synth first. It prints Markdown: a Mermaid chart and a table.',
  options: {
    stack: { value: 'STACK', help: 'Name or folder of the synthesized stack, if there are several' },
    svg: { value: 'PATH', help: 'Also write the picture and the table to this file' },
  },
  run: ({ cwd, option }) => {
    const folder = stackFolder(cwd, option('stack'));
    const picture = pictureOf(readStack(readJsonObject(path.join(folder, 'cdk.tf.json'))));
    if (picture.groups.length === 0) throw new CliError(`${folder} has no CloudStack network or machine to draw`);
    const svg = option('svg');
    if (svg !== undefined) write(path.resolve(cwd, svg), toSvg(picture, printable(`Stack ${path.basename(folder)}`)));
    const mermaid = toMermaid(picture);
    const text = ['```mermaid', mermaid, '```', '', toTable(picture)].join('\n');
    return { ok: true, text, json: { ...picture, mermaid } };
  },
};
