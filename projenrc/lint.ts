import { javascript, JsonFile } from 'projen';

/**
 * Adds ESLint over all hand-written code (see eslint.config.mjs), and the type checker over all of it but the tests.
 */
export function addLinting(project: javascript.NodeProject): void {
  project.addDevDeps('eslint@^9', '@eslint/js@^9', 'typescript-eslint@^8', '@stylistic/eslint-plugin@^5');
  project.addTask('eslint', { description: 'Lint the hand-written code', exec: 'eslint --max-warnings 0 .' });

  new JsonFile(project, 'tsconfig.check.json', {
    marker: false,
    obj: {
      extends: './tsconfig.json',
      compilerOptions: { noEmit: true, rootDir: '.', paths: { 'cdktf-sovereign': ['./src/index.ts'] } },
      include: ['.projenrc.ts', 'bench', 'compat', 'examples', 'projenrc', 'sandbox', 'scripts', 'src'],
      exclude: ['**/node_modules', '**/cdktf.out'],
    },
  });
  project.addTask('typecheck', { description: 'Check the types of the source', exec: 'tsc -p tsconfig.check.json' });
}
