import { one, runTool, sum, type Tally } from './tally.ts';

const CHECKS: [name: string, script: string, args: string[]][] = [
  ['Prettier', 'prettier/bin/prettier.cjs', ['--check', '--log-level=warn', '.']],
  // In two runs, since the types of both halves at once come near Node's limit on memory.
  ['ESLint', 'eslint/bin/eslint.js', ['--max-warnings=0', '--ignore-pattern=renderer/', '.']],
  ['ESLint, renderer', 'eslint/bin/eslint.js', ['--max-warnings=0', 'renderer']],
  ['tsc', 'typescript/bin/tsc', []],
  ['svelte-check', 'svelte-check/bin/svelte-check', ['--workspace', 'renderer', '--fail-on-warnings']],
  ['dependency-cruiser', 'dependency-cruiser/bin/dependency-cruiser.mjs', ['main', 'renderer', 'shared', 'build']],
  ['knip', 'knip/bin/knip.js', ['--no-progress', '--treat-config-hints-as-errors']],
];

export function runChecks(): Tally {
  return sum(
    CHECKS.map(([name, script, args]) => {
      const passed = runTool(script, args);
      console.log(`${name}: ${passed ? 'ok' : 'FAILED'}`);
      return one(passed);
    }),
  );
}
