// `npm test` and `npm run check`. Usage: node build/verify/main.ts test [FILTER...] | check
import { runChecks } from './checks.ts';
import { wordTally } from './tally.ts';
import { runTests } from './tests.ts';

const [task, ...filters] = process.argv.slice(2);

const tally = task === 'check' ? runChecks() : runTests(filters);
console.log(wordTally(tally));
process.exitCode = tally.failed > 0 || tally.passed === 0 ? 1 : 0;
