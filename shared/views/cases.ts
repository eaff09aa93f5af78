import type { Goods } from '../things.ts';
import { counted } from '../words.ts';

export type CaseState = 'open' | 'paused' | 'solved' | 'failed';
export type ClueState = 'unfound' | 'found' | 'lost';
export type CaseUnit = 'parts' | 'days';
export type EventOrder = 'listed' | 'rolled';

type ClueView = { id: number; name: string; text: string; state: ClueState };

export type CaseEventView = {
  id: number;
  text: string;
  at: number | null;
  loses: number | 'any' | null;
  tableId: number | null;
  /** How often it has happened. */
  times: number;
  /** Whether it is the next of those that come in order. */
  isNext: boolean;
};

export type CaseView = {
  id: number;
  name: string;
  text: string;
  secret: string;
  state: CaseState;
  reward: string;
  goods: Goods;
  /** The goods in words, or nothing where there are none. */
  pay: string;
  paid: boolean;
  spent: number;
  unit: CaseUnit;
  /** The word for one of what it counts: a part, a day, or an hour where the day is plain hours. */
  noun: string;
  every: number;
  order: EventOrder;
  hidden: boolean;
  /** How much more must be spent before its next event. */
  nextIn: number | null;
  clues: ClueView[];
  events: CaseEventView[];
};

/** What scripts are told of a case. */
export type CaseStatus = Pick<CaseView, 'id' | 'name' | 'state' | 'spent' | 'unit' | 'nextIn' | 'paid'> & {
  clues: Omit<ClueView, 'text'>[];
};

export function isClosed({ state }: { state: CaseState }): boolean {
  return state === 'solved' || state === 'failed';
}

export function wordState({ state }: { state: CaseState }): string {
  return { open: 'Open', paused: 'Paused', solved: 'Solved', failed: 'Failed' }[state];
}

export function wordSpent({ spent, noun }: CaseView): string {
  return `${counted(spent, noun)} spent`;
}

export function wordClues({ clues }: CaseView): string {
  const found = clues.filter(({ state }) => state === 'found').length;
  return clues.length === 0 ? 'no clues' : `${found} of ${counted(clues.length, 'clue')}`;
}
