// Whether the frozen programs use all of a release's API, so that the gates which run them speak for all of it.
import * as path from 'node:path';
import * as ts from 'typescript';
import { ROOT, sourceFiles } from '../scripts/checkout';
import { Api } from './api';

/** `new Class`, `Class.method`, and `Class` for one that only the library makes. The bindings are left out. */
export function surfaceOf(api: Api): string[] {
  return Object.values(api.types ?? {}).flatMap((type) => {
    if (type.namespace !== undefined || type.kind === 'enum') return [];
    const methods = (type.methods ?? []).filter((each) => !each.protected).map(({ name }) => `${type.name}.${name}`);
    if (type.kind !== 'class' || type.abstract) return methods;
    return [type.initializer && !type.initializer.protected ? `new ${type.name}` : type.name, ...methods];
  });
}

/** What the programs in these folders construct, call and hold, as the compiler resolves it in today's library. */
export function usedBy(folders: string[]): Set<string> {
  const files = folders.flatMap((folder) => sourceFiles(folder).filter((file) => file.endsWith('.ts'))
    .map((file) => path.join(folder, file)));
  const source = path.join(ROOT, 'src');
  const program = ts.createProgram(files, {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Node16,
    types: [],
    paths: { 'cdktf-sovereign': [path.join(source, 'index.ts')] },
  });
  const checker = program.getTypeChecker();
  const isOurs = (node?: ts.Node): boolean => path.resolve(node?.getSourceFile().fileName ?? '').startsWith(source);
  const classOf = (node: ts.Node): string | undefined => {
    const symbol = checker.getTypeAtLocation(node).getNonNullableType().getSymbol();
    return isOurs(symbol?.declarations?.[0]) ? symbol?.name : undefined;
  };
  const used = new Set<string | undefined>();
  const visit = (node: ts.Node): void => {
    if (ts.isNewExpression(node)) used.add(`new ${classOf(node)}`);
    if (ts.isCallExpression(node) || ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) {
      used.add(classOf(node));
    }
    if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      const { expression: receiver, name } = node.expression;
      const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0];
      const owner = isOurs(declaration) ? (declaration?.parent as ts.ClassDeclaration).name?.text : undefined;
      used.add(`${owner}.${name.text}`).add(`${classOf(receiver)}.${name.text}`).add(classOf(receiver));
    }
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file) as ts.SourceFile);
  return new Set([...used].filter((each) => each !== undefined));
}

export function unusedOf(api: Api, used: Set<string>): string[] {
  return surfaceOf(api).filter((member) => !used.has(member));
}
