import { resolve } from 'node:path';
import { plainDiceCall } from './dice-call.ts';
import { reportFailure, tolerateClosedPipes } from './output.ts';

async function main(args: string[]): Promise<void> {
  const plain = plainDiceCall(args);
  if (plain) return (await import('./dice.ts'))[plain.command](plain.text, plain.options);
  return (await import('./program.ts')).runProgram(args, resolve(import.meta.dirname, '..'));
}

tolerateClosedPipes();
// Nothing here calls process.exit(), which would cut short output that a pipe has not yet taken.
main(process.argv.slice(2)).catch(reportFailure);
