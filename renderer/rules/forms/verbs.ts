import { VERBS, type Verb } from '../../../shared/rulefile/steps.ts';
import { labelFrom } from './ids.ts';

export const TESTS = ['at_least', 'at_most', 'over', 'under'];

/** Keys that read on from a step's verb, as a sentence. */
export const IN_SENTENCE = [...TESTS, 'amount', 'to', 'lasts', 'after'];

type VerbWords = {
  /** Begins the step's sentence. */
  opens: string;
  /** In the menu of steps. */
  offer: string;
  family: string;
  /** What a new step holds. */
  fresh?: object;
  /** What a new step cannot do without, and is asked for before it is written. */
  asks?: string;
  /** The chapter that declares what it names. */
  among?: string;
  /** Keys that are shown even while they are empty. */
  first?: string[];
};

const family = (name: string, verbs: Partial<Record<Verb, Omit<VerbWords, 'family'>>>): [string, VerbWords][] =>
  Object.entries(verbs).map(([verb, words]) => [verb, { ...words, family: name }]);

const VERB_WORDS = new Map([
  ...family('Dice and decisions', {
    roll: { opens: 'Roll', offer: 'Roll dice', fresh: { roll: 'd6' } },
    then: {
      opens: 'If',
      offer: 'If … then …',
      asks: 'a test, such as @round > 1',
      fresh: { then: [] },
      first: ['then', 'else'],
    },
    choose: {
      opens: 'Ask',
      offer: 'Offer a choice',
      asks: 'the question',
      fresh: { choices: { yes: 'Yes', no: 'No' } },
      first: ['choices'],
    },
    ask: {
      opens: 'Ask with a form',
      offer: 'Ask with a form',
      asks: 'its title',
      fresh: { inputs: { amount: {} } },
      first: ['inputs'],
    },
    let: { opens: 'Work out', offer: 'Work out a value', fresh: { let: {} }, first: ['let'] },
  }),
  ...family('Effects', {
    hurt: { opens: 'Deal damage', offer: 'Deal damage', fresh: { hurt: 'd6' } },
    heal: { opens: 'Restore', offer: 'Heal', fresh: { heal: 'd6' } },
    lose: {
      opens: 'Lower',
      offer: 'Lower a track or number',
      asks: 'which track or number',
      among: 'Tracks',
      first: ['amount'],
    },
    gain: {
      opens: 'Raise',
      offer: 'Raise a track or number',
      asks: 'which track or number',
      among: 'Tracks',
      first: ['amount'],
    },
    set: { opens: 'Set', offer: 'Set a value', asks: 'which field or track', among: 'Fields', first: ['to'] },
    give: { opens: 'Give', offer: 'Give a condition', asks: 'which condition', among: 'Conditions', first: ['lasts'] },
    clear: { opens: 'End', offer: 'End a condition', asks: 'which condition', among: 'Conditions' },
  }),
  ...family('Belongings', {
    take: { opens: 'Take', offer: 'Take gear', asks: 'which gear', among: 'Gear' },
    use: { opens: 'Use up', offer: 'Use up gear by name', asks: 'which gear', among: 'Gear', first: ['amount'] },
    equip: { opens: 'Put to use', offer: 'Put an item to use', asks: 'which item', among: 'More › Kinds of item' },
    add: { opens: 'Add a row to', offer: 'Add a row to a list', asks: 'which list', among: 'Fields', first: ['with'] },
    remove: {
      opens: 'Use up',
      offer: 'Use up an item or row',
      asks: 'which item or row',
      among: 'More › Kinds of item',
    },
  }),
  ...family('The log', {
    say: { opens: 'Say', offer: 'Word the log line', asks: 'such as @name strikes' },
    note: { opens: 'Note', offer: 'Add a remark', asks: 'the remark' },
    log: { opens: 'Log', offer: 'Begin a new line', asks: 'its words' },
  }),
  ...family('The world', {
    time: { opens: 'Spend', offer: 'Spend time', fresh: { time: '10 minutes' } },
    table: { opens: 'Roll on the table', offer: 'Roll on a table', asks: 'the table’s name' },
    clue: { opens: 'Find the clue', offer: 'Find a clue', fresh: { clue: 'any' } },
    bring: { opens: 'Bring in', offer: 'Bring in a creature', asks: 'the creature’s name' },
  }),
  ...family('The course of things', {
    each: { opens: 'For each of', offer: 'For each of a group', fresh: { each: 'foes', do: [] }, first: ['do'] },
    repeat: { opens: 'Repeat', offer: 'Repeat steps', fresh: { repeat: 2, do: [] }, first: ['do'] },
    run: { opens: 'Run', offer: 'Run a routine', asks: 'which routine', among: 'More › Routines' },
    forbid: { opens: 'Refuse, saying', offer: 'Refuse', asks: 'the reason' },
    stop: { opens: 'Stop here', offer: 'Stop', fresh: { stop: true } },
  }),
]);

export const verbWords = (verb: string): VerbWords =>
  VERB_WORDS.get(verb) ?? { opens: labelFrom(verb), offer: labelFrom(verb), family: 'Other' };

export type StepOffer = VerbWords & { verb: string };

const offerOf = (verb: string): StepOffer => ({ verb, ...verbWords(verb) });

/** The key that holds what a new step asks for. */
export const askedKey = (verb: string): string => (verb === 'then' ? 'if' : verb);

/** A new step, with the answer to what it `asks`. */
export function freshStep({ verb, fresh }: StepOffer, answer = ''): object {
  // Its own value is the one that fits every kind of field.
  const to = verb === 'set' && { to: /^[\p{L}_][^(]*$/u.test(answer) ? `@${answer}` : answer };
  return { [askedKey(verb)]: answer, ...to, ...fresh };
}

/** Every verb, after the two rolls that most actions begin with. */
export const STEP_OFFERS: StepOffer[] = [
  { ...offerOf('roll'), offer: 'Roll to succeed or fail', fresh: { roll: 'd20', at_least: 10 } },
  {
    ...offerOf('roll'),
    offer: 'Roll for outcome bands',
    fresh: { roll: '2d6', outcomes: { '6 or less': 'A miss', '7-9': 'A partial success', '10+': 'A full success' } },
  },
  ...[...new Set([...VERB_WORDS.keys(), ...Object.keys(VERBS)])].map(offerOf),
];
