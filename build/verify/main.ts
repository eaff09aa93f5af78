// `npm test`, `npm run bench` and `npm run check`. Usage: node build/verify/main.ts test|bench [FILTER...] | check
import { runBenchmarks } from './bench.ts';
import { runChecks } from './checks.ts';
import { wordTally } from './tally.ts';
import { runTests } from './tests.ts';

const [task, ...filters] = process.argv.slice(2);

const tally = task === 'check' ? runChecks() : task === 'bench' ? runBenchmarks(filters) : runTests(filters);
console.log(wordTally(tally));
process.exitCode = tally.failed > 0 || tally.passed === 0 ? 1 : 0;
