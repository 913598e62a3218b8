// CI runs the check on the compiled library. This shows that the check can fail.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Assembly, TypeSystem } from 'jsii-reflect';
import { compileErrors, constructsWithoutExample, examplesOf } from '../../scripts/check-examples';
import { MODULES } from '../../scripts/checkout';
import { tempFolder } from '../support/synth';

test('a construct needs an example, and the examples of members are collected too', async () => {
  const system = new TypeSystem();
  await system.loadModule(path.join(MODULES, 'constructs'), { validate: false });
  const type = (name: string, more: object) =>
    [`lib.${name}`, { kind: 'class', assembly: 'lib', fqn: `lib.${name}`, name, ...more }];
  const types = Object.fromEntries([
    type('Shown', { base: 'constructs.Construct', docs: { example: 'one' } }),
    type('Bare', { base: 'lib.Shown' }),
    type('Value', { methods: [{ name: 'of', docs: { example: 'two' } }] }),
  ]);
  const assembly = system.addAssembly(new Assembly(system, { name: 'lib', types } as any));
  expect(constructsWithoutExample(assembly)).toEqual(['Bare']);
  expect(examplesOf(assembly)).toEqual([{ owner: 'Shown', code: 'one' }, { owner: 'Value.of', code: 'two' }]);
});

test('an example with a wrong prop, an unknown name or bad syntax is reported, and a good one is not', () => {
  const library = path.join(tempFolder(), 'index.d.ts');
  fs.writeFileSync(library, 'export declare class Vpc { constructor(scope: unknown, props: { cidr: string }); }');
  const examples = Object.entries({
    Good: 'declare const cidr: string;\nnew TerraformOutput(stack, "o", { value: new Vpc(app, { cidr }) });',
    WrongProp: 'new Vpc(stack, { range: "" });',
    UnknownName: 'new Vpc(stack, { cidr });',
    BadSyntax: 'new Vpc(stack, { cidr: "" };',
  }).map(([owner, code]) => ({ owner, code }));
  expect(compileErrors(examples, library)).toEqual([
    expect.stringMatching(/^WrongProp: .*'range'/),
    expect.stringMatching(/^UnknownName: .*'cidr'/),
    expect.stringMatching(/^BadSyntax: /),
  ]);
});
