type DiceCall = { command: 'roll' | 'odds'; text: string; options: { json: boolean; seed?: number } };

/** Dice may start with a minus too, but are then more than letters, unless they are Fate dice. */
function isOption(arg: string): boolean {
  return /^--?(?!df)[a-z][a-z-]*(=.*)?$/i.test(arg);
}

/**
 * Reads the usual call of `roll` or `odds`, which then need not wait for commander to load. Any other call gives null,
 * and is commander's to read or refuse.
 */
export function plainDiceCall([command, ...args]: string[]): DiceCall | null {
  if (command !== 'roll' && command !== 'odds') return null;
  const seedAt = command === 'roll' ? args.indexOf('--seed') : -1;
  const seed = seedAt < 0 ? undefined : (args.splice(seedAt, 2)[1] ?? '');
  if (seed !== undefined && !/^\d{1,15}$/.test(seed)) return null;
  const [text, ...others] = args.filter((arg) => arg !== '--json');
  if (text === undefined || isOption(text) || others.length > 0) return null;
  return { command, text, options: { json: args.includes('--json'), seed: seed === undefined ? seed : Number(seed) } };
}

/** Moves dice that start with a minus behind `--`, where commander does not take them for an option. */
export function shieldNegativeDice(args: string[]): string[] {
  if (!['roll', 'odds'].includes(args[0] ?? '') || args.includes('--')) return args;
  const at = args.findIndex((arg, index) => arg.startsWith('-') && !isOption(arg) && args[index - 1] !== '--seed');
  return at < 0 ? args : [...args.toSpliced(at, 1), '--', ...args.slice(at, at + 1)];
}
