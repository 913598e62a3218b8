// Fails if a construct of the compiled library has no @example, or if any @example does not compile.
import * as path from 'node:path';
import { Assembly, TypeSystem } from 'jsii-reflect';
import ts from 'typescript';
import { ROOT } from './checkout';

/** An example, and the name of the type or member whose comment holds it. */
export interface Example {
  readonly owner: string;
  readonly code: string;
}

/** Returns the names of the hand-written constructs that have no example. */
export function constructsWithoutExample({ classes }: Assembly): string[] {
  return classes
    .filter(({ ancestors, docs }) => ancestors.some(({ fqn }) => fqn === 'constructs.Construct') && !docs.example)
    .map(({ name }) => name);
}

/** Returns the examples of the hand-written types and of their members. */
export function examplesOf({ types }: Assembly): Example[] {
  return types.flatMap((type) => {
    const members = type.isClassType() || type.isInterfaceType() ? type.ownMembers : [];
    return [
      { owner: type.name, code: type.docs.example },
      ...members.map(({ name, docs }) => ({ owner: `${type.name}.${name}`, code: docs.example })),
    ];
  }).filter(({ code }) => code);
}

/**
 * Compiles the examples in one program, and returns the compiler's complaints.
 *
 * Each example sees `app`, `stack`, `Construct`, `IConstruct`, and what cdktf and the library export.
 *
 * @param library the file that declares the library's exports
 */
export function compileErrors(examples: Example[], library: string): string[] {
  const [scope, ...files] = ['scope', ...examples.keys()].map((name) => path.join(ROOT, `example-${name}.ts`));
  const options = { strict: true, skipLibCheck: true, types: [], module: ts.ModuleKind.Node16, noEmit: true };
  const sources = new Map([[scope, `
    export * from 'cdktf';
    export * from ${JSON.stringify(library.replace(/(\.d)?\.ts$/, ''))};
    export { Construct, IConstruct } from 'constructs';
    export declare const app: import('cdktf').App, stack: import('cdktf').TerraformStack;`]]);
  const host = ts.createCompilerHost(options);
  const { fileExists, readFile } = host;
  host.fileExists = (file) => sources.has(path.resolve(file)) || fileExists(file);
  host.readFile = (file) => sources.get(path.resolve(file)) ?? readFile(file);
  // The second program reuses the files that the first one parsed.
  const { getSourceFile } = host;
  const parsed = new Map<string, ts.SourceFile | undefined>();
  host.getSourceFile = (file, ...rest) => parsed.get(file) ?? parsed.set(file, getSourceFile(file, ...rest)).get(file);

  const first = ts.createProgram([scope], options, host);
  const checker = first.getTypeChecker();
  const module = checker.getSymbolAtLocation(first.getSourceFile(scope) as ts.SourceFile) as ts.Symbol;
  const names = checker.getExportsOfModule(module);
  // Inside a namespace, an example may declare a name that is also imported.
  const header = `import { ${names.map(({ name }) => name).join(', ')} } from './example-scope';\nnamespace Example {`;
  examples.forEach(({ code }, index) => sources.set(files[index], `${header}\n${code}\n}`));

  const program = ts.createProgram(files, options, host);
  return examples.flatMap(({ owner }, index) => {
    const file = program.getSourceFile(files[index]);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
      .map(({ messageText }) => `${owner}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
  });
}

async function main(): Promise<void> {
  const assembly = await new TypeSystem().loadModule(ROOT, { validate: false });
  const examples = examplesOf(assembly);
  const faults = [
    ...constructsWithoutExample(assembly).map((name) => `${name}: the construct has no @example`),
    ...compileErrors(examples, path.join(ROOT, 'lib', 'index.d.ts')),
  ];
  console.log([`${examples.length} examples: ${faults.length} faults`, ...faults].join('\n  '));
  if (faults.length > 0) process.exitCode = 1;
}

if (require.main === module) void main();
