// Usage: node build/verify/main.ts test|bench|install [FILTER...] | check
import { runApart } from './apart.ts';
import { runChecks } from './checks.ts';
import { wordTally } from './tally.ts';
import { runTests } from './tests.ts';

const [task, ...filters] = process.argv.slice(2);

const isApart = task === 'bench' || task === 'install';
const tally = task === 'check' ? runChecks() : isApart ? runApart(task, filters) : runTests(filters);
console.log(wordTally(tally));
process.exitCode = tally.failed > 0 || tally.passed === 0 ? 1 : 0;
