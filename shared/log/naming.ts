import { folded } from '../words.ts';
import type { LogLine } from './steps.ts';

const IN_WORD = /[\p{L}\p{N}]/u;

/** Whether a text holds the name as whole words: “Goblin 12 falls” holds “goblin”, but not “Goblin 1”. */
export function holdsName(text: string, name: string): boolean {
  const [all, wanted] = [folded(text), folded(name)];
  if (wanted === '') return false;
  for (let at = all.indexOf(wanted); at >= 0; at = all.indexOf(wanted, at + 1)) {
    if (!IN_WORD.test(all.charAt(at - 1)) && !IN_WORD.test(all.charAt(at + wanted.length))) return true;
  }
  return false;
}

/** Whether a line tells of someone, in its own words or in its working. */
export function tellsOf({ text, steps }: Pick<LogLine, 'text' | 'steps'>, name: string): boolean {
  const words = steps.map((step) => {
    if (step.kind === 'changed') return step.who;
    if (step.kind === 'roll') return step.caption;
    return step.kind === 'note' ? step.text : undefined;
  });
  return [text, ...words].some((one) => one !== undefined && holdsName(one, name));
}
