import type { ConditionKind } from '../../../shared/ruleset.ts';

const lasting = (id: string, label: string, text: string): ConditionKind => ({ id, label, text, endsWithFight: false });
const passing = (id: string, label: string, text: string): ConditionKind => ({ id, label, text, endsWithFight: true });

export const CONDITIONS: ConditionKind[] = [
  lasting('blessed', 'Blessed', 'Has help with the death roll.'),
  lasting('mounted', 'Mounted', '+1 armour against anyone on foot, even past the cap.'),
  passing('slowed', 'Slowed', 'Moves slowly.'),
  passing('parrying', 'Parrying', 'Counts as having a shield until their next turn.'),
  passing('poised', 'Poised', 'Strikes at +1 this turn, after a parry.'),
  passing('fending', 'Fending', 'Counts as having a shield until their next turn.'),
  passing('aiming', 'Aiming', 'Adds a d4 to the next shot.'),
  passing('withdrawn', 'Out of melee', 'Only missiles and magic reach them, until their next turn.'),
  passing('hidden', 'Hidden', 'Cannot be attacked until they act.'),
  lasting('bird', 'Bird', 'Flies at 1d10, with at most 6 HP. Uses no weapons, armour or magic.'),
  lasting('light', 'Light', 'Their staff shines like a torch.'),
  lasting('poisoned', 'Poisoned', 'Dies when the countdown ends, unless treated.'),
  lasting('numbed', 'Numbed', 'Helpless until the poison wears off.'),
  passing('averting', 'Looking away', 'Attacks at −1, and is stone on a total under 2.'),
  passing('stared', 'Meeting a gaze', 'Must break the line of sight within a whole turn, or be stone.'),
  lasting('paralysed', 'Paralysed', 'Half turned to stone, and helpless.'),
  lasting('stone', 'Stone', 'A statue, until cured.'),
  lasting('bewitched', 'Bewitched', 'A spell is creeping over them, and takes hold when its countdown ends.'),
  lasting('chilled', 'Chilled', '−1 to attacks and feats. Each turn, a 1 on a d6 makes it worse.'),
  lasting('icy', 'Deeply chilled', '−2 to attacks and feats. Each turn, a 1 on a d6 freezes them.'),
  lasting('frozen', 'Frozen', 'Helpless until the spell is lifted.'),
  lasting('asleep', 'Asleep', 'Helpless until woken or hurt.'),
  lasting('charmed', 'Charmed', 'Takes the caster for a friend.'),
  lasting('cursed', 'Cursed', 'Suffers what the GM names.'),
  lasting('polymorphed', 'Polymorphed', 'Has another shape, but the same HP and abilities.'),
  lasting('dead', 'Dead', 'The death roll failed. Giving them HP undoes it.'),
];
