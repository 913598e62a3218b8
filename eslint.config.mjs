import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import ts from 'typescript-eslint';
import { importRules } from './eslint.imports.mjs';

export default ts.config(
  { ignores: ['src/providers/', 'lib/', 'dist/', '**/cdktf.out/', '**/node_modules/', '**/.venv/'] },
  js.configs.recommended,
  ts.configs.recommended,
  stylistic.configs.customize({ semi: true, arrowParens: true, braceStyle: '1tbs' }),
  {
    rules: {
      'eqeqeq': 'error',
      'max-lines': ['error', 400],
      '@stylistic/max-len': ['error', { code: 120, ignoreUrls: true }],
      '@stylistic/quotes': ['error', 'single', { avoidEscape: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  importRules,
  {
    // Each of these runs `terraform version` during synth, which must work with Node alone.
    files: ['src/**'],
    rules: {
      'no-restricted-properties': ['error', ...['importFrom', 'moveTo', 'moveToId', 'moveFromId']
        .map((property) => ({ property, message: 'Write the block with core/raw-block.' }))],
    },
  },
  {
    files: ['test/**', '**/*.js', '**/*.mjs'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
  {
    files: ['**/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: { process: 'readonly', console: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
