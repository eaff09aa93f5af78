import type { ConditionKind, Values } from '../../../shared/ruleset.ts';
import { constant } from './constants.ts';

export function conditionsUnder(options: Values): ConditionKind[] {
  return [
    {
      id: 'surprised',
      label: 'Surprised',
      text: 'Loses this round, and is open to surprise attacks.',
      endsWithFight: true,
    },
    {
      id: 'flat-footed',
      label: 'Flat-footed',
      text: `Attacks on them are at +${constant(options, 'flat_footed_bonus')}.`,
      endsWithFight: true,
    },
    {
      id: 'helpless',
      label: 'Helpless',
      text: 'Takes no turns, is flat-footed, and is open to a coup de grâce.',
      endsWithFight: false,
    },
    {
      id: 'afraid',
      label: 'Afraid',
      text: `−${constant(options, 'fear_penalty')} on attacks and checks.`,
      endsWithFight: true,
    },
    {
      id: 'hazy',
      label: 'Hazy',
      text: 'Cannot recall the last few moments, and is flat-footed.',
      endsWithFight: false,
    },
    {
      id: 'enervated',
      label: 'Enervated',
      text: 'Their strength will fail when it is most needed.',
      endsWithFight: false,
    },
    {
      id: 'effulgent',
      label: 'Effulgent',
      text: 'Sheds a calming light: their side saves against fear at +2.',
      endsWithFight: false,
    },
    { id: 'dead', label: 'Dead', text: 'Giving them Wounds undoes it.', endsWithFight: false },
  ];
}
