import { folded } from '../../../shared/words.ts';
import type { Records } from '../../campaign/records.ts';
import { remembered } from '../../campaign/remembered.ts';
import { Mentions, type Creature } from '../../world/mentions.ts';

const everyCreature = remembered('creatureNames', ({ characters }: Records): Creature[] =>
  ['template', 'npc'].flatMap((role) =>
    characters.select<Creature>('SELECT id, name FROM characters WHERE role = ? ORDER BY id', role),
  ),
);

/** By folded name. Where several share one, a template has it before an NPC, and the older before the newer. */
export const creaturesByName = remembered(
  'creatureNames',
  (records) =>
    new Map(
      everyCreature(records)
        .toReversed()
        .map((creature) => [folded(creature.name), creature]),
    ),
);

export const mentionsIn = remembered('creatureNames', (records) => new Mentions(everyCreature(records)));
