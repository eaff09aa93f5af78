import { resolve } from 'node:path';
import { reportFailure, tolerateClosedPipes } from './output.ts';
import { runProgram } from './program.ts';

tolerateClosedPipes();
// Nothing here calls process.exit(), which would cut short output that a pipe has not yet taken.
runProgram(process.argv.slice(2), resolve(import.meta.dirname, '..')).catch(reportFailure);
