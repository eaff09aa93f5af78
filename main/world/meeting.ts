import type { Checking, Detail } from '../../shared/encounters.ts';
import type { EncounterView } from '../../shared/views/run.ts';
import { numeral } from '../../shared/words.ts';
import { GM, total, type Ask } from '../engine/ask.ts';
import { rollChance } from './checks.ts';

type Details = Pick<EncounterView, Detail>;

const SURPRISE_WORDS = {
  party: 'the party is surprised',
  foes: 'those met are surprised',
  both: 'both sides are surprised, so neither gains',
  neither: 'nobody is surprised',
};

function rollSurprise({ surprise }: Checking, ask: Ask): Details['surprise'] {
  const line = ask.line('check', 'Surprise');
  const isCaught = (key: string, caption: string): boolean =>
    rollChance(ask, surprise, { key, label: `Surprise of ${caption}`, caption, yes: 'surprised', no: 'alert' }).met;
  const [party, foes] = [isCaught('party surprise', 'the party'), isCaught('foes surprise', 'those met')];
  const caught = party ? (foes ? 'both' : 'party') : foes ? 'foes' : 'neither';
  line.text = `Surprise: ${SURPRISE_WORDS[caught]}`;
  return caught;
}

function rollDistance({ distance }: Checking, { surprise = 'neither' }: Details, ask: Ask): string {
  const line = ask.line('check', 'Distance');
  const isClose = surprise !== 'neither';
  if (isClose) ask.step({ kind: 'note', text: 'close, as someone is surprised' });
  const dice = isClose ? distance.close : distance.dice;
  const words = `${numeral(ask.roll('distance', { label: 'Distance', owner: GM, dice, read: total }))} ${distance.unit}`;
  line.text = `Distance: ${words.trim()}`;
  return words.trim();
}

function rollReaction({ reaction: { dice, steps, best } }: Checking, ask: Ask): string {
  const line = ask.line('check', 'Reaction');
  const rolled = ask.roll('reaction', { label: 'Reaction', owner: GM, dice, read: total });
  const word = steps.find(({ upTo }) => rolled <= upTo)?.word ?? best;
  const scale = steps.map((step) => `${step.word} up to ${numeral(step.upTo)}`);
  ask.step({ kind: 'note', text: [...scale, `else ${best}`].join(', ') });
  line.text = `Reaction: ${word}`;
  return word;
}

/** Surprise comes first, as the distance rests on it. */
export function withDetails(encounter: EncounterView, wanted: Detail[], checking: Checking, ask: Ask): EncounterView {
  const met = { ...encounter };
  if (wanted.includes('surprise')) met.surprise = rollSurprise(checking, ask);
  if (wanted.includes('distance')) met.distance = rollDistance(checking, met, ask);
  if (wanted.includes('reaction')) met.reaction = rollReaction(checking, ask);
  return met;
}
