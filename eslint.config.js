import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const SOURCE = ['{main,shared,build}/**/*.ts', 'renderer/**/*.{ts,svelte}', '*.config.ts'];
const PURE = ['main/{dice,engine,rulesets,world,import}/**', 'shared/**'];
const UNSAFE = ['argument', 'assignment', 'call', 'member-access', 'return'];

const message = 'This layer is pure: time and chance are passed in, so that undo, replay and odds are exact.';

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: SOURCE,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    extends: [svelte.configs.recommended, svelte.configs.prettier],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // ESLint cannot see the types that one component hands another, and takes them for `any`. svelte-check can.
    files: ['**/*.svelte'],
    rules: Object.fromEntries(UNSAFE.map((use) => [`@typescript-eslint/no-unsafe-${use}`, 'off'])),
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
  {
    files: ['renderer/**'],
    languageOptions: { globals: globals.browser },
    // dependency-cruiser reads a component after its type imports are gone.
    rules: { 'no-restricted-imports': ['error', { patterns: ['**/main/**'] }] },
  },
  {
    files: ['build/launcher/*.js'],
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message },
        { object: 'Date', property: 'now', message },
      ],
      'no-restricted-globals': [
        'error',
        ...['crypto', 'fetch', 'performance', 'process'].map((name) => ({ name, message })),
      ],
      'no-restricted-syntax': ['error', { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message }],
    },
  },
);
