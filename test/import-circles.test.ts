import * as fs from 'node:fs';
import * as path from 'node:path';
import ts from 'typescript';
import { tempFolder } from './support/synth';

/** Returns each circle of imports among the files below `root`. Imports of types alone count too. */
function circlesIn(root: string): string[] {
  const files = fs.readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.startsWith(`providers${path.sep}`)).sort();
  const importsOf = (file: string) =>
    ts.preProcessFile(fs.readFileSync(path.join(root, file), 'utf8'), true, true).importedFiles
      .filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => path.join(path.dirname(file), fileName))
      .flatMap((target) => [`${target}.ts`, path.join(target, 'index.ts')].filter((each) => files.includes(each)));

  const circles = new Set<string>();
  const finished = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) circles.add([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (trail.includes(file) || finished.has(file)) return;
    for (const next of importsOf(file)) visit(next, [...trail, file]);
    finished.add(file);
  };
  for (const file of files) visit(file, []);
  return [...circles];
}

test('no hand-written source file imports itself, however indirectly', () => {
  expect(circlesIn(path.resolve(__dirname, '../src'))).toEqual([]);
});

test.each([
  'import { a } from "../a";',
  'import type { A } from "../a";',
  'export * from "../a";',
  'type A = import("../a").A;',
  'const { a } = require("../a");',
])('a circle is found when it closes with %s', (line) => {
  const root = tempFolder();
  fs.mkdirSync(path.join(root, 'b'));
  fs.writeFileSync(path.join(root, 'a.ts'), 'import { b } from "./b";');
  fs.writeFileSync(path.join(root, 'b', 'index.ts'), line);
  expect(circlesIn(root)).toEqual([`a.ts > ${path.join('b', 'index.ts')} > a.ts`]);
});
