/** `at` lists what to point at: the first that is on screen. `keys` are chords, each with what it does. */
export type Stop = { title: string; text: string; at: string[]; keys?: [chord: string, does: string][] };

export const STOPS: Stop[] = [
  {
    title: 'Move the party',
    text: 'An evening is one loop, and it starts on the map. Pick a cell, and the party walks there. With no map yet, paint or import one under Prep.',
    at: ['main section[aria-label="Map"]', 'main [aria-label="Order of play"]'],
  },
  {
    title: 'Time passes',
    text: 'Each step spends time. Torches burn down, and whatever falls due happens by itself. Open the clock to wait, or to set a timer.',
    at: ['header button:has([role="timer"])'],
  },
  {
    title: 'Something turns up',
    text: 'The encounter check is rolled for you, and the table remembers what has been met. Let it pass, or fight it out here, turn by turn.',
    at: ['main section[aria-label="Here"]', 'main [aria-label="Order of play"]'],
  },
  {
    title: 'Every number is explained',
    text: 'Open a line of the log to see its dice and its sum, and overrule any part of it. If you would rather roll real dice, say so below the log.',
    at: ['main section[aria-label="Log"]'],
  },
  {
    title: 'Anything can be taken back',
    text: 'There is nothing to save and nothing to break. Three keys are worth knowing from the start.',
    at: ['header .tools'],
    keys: [
      ['Mod+Z', 'undoes'],
      ['Mod+K', 'finds or does anything'],
      ['?', 'lists the other keys'],
    ],
  },
];
