import type { InputOf } from '../../shared/commands/index.ts';
import { wordLine } from '../../shared/log/words.ts';
import type { Backend } from '../backend/backend.svelte.ts';

const LINES_TOLD = 3;

/** For where the log is out of sight: a notice tells how the dice fell. Gives undefined unless the action was taken. */
export async function actAndTell(backend: Backend, move: InputOf<'character.act'>): Promise<true | undefined> {
  if ((await backend.run('character.act', move)) === undefined) return undefined;
  const log = await backend.read('log.view', { lines: LINES_TOLD });
  const lines = log.kind === 'done' ? log.result.entries.filter(({ latest }) => latest) : [];
  if (lines.length > 0) backend.notice = { tone: 'news', text: lines.map(wordLine).join('. ') };
  return true;
}
