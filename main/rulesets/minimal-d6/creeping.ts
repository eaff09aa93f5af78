import { DAY } from '../../../shared/calendar.ts';
import { total } from '../../engine/ask.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf } from '../../engine/scene.ts';
import { textIn } from '../../engine/values.ts';
import { lift, secondsLeft, start, wordSpan } from './countdowns.ts';
import { modifierOf, rollPlain } from './rolls.ts';
import { canBeHurt, chillOf } from './sheet.ts';
import { breakAmulet } from './stone.ts';
import { turnSeconds, type State } from './turns.ts';

const SPELLS = {
  chill: { label: 'Chill', condition: 'chilled', told: 'is chilled, at −1' },
  sleep: { label: 'Sleep', condition: 'asleep', told: 'falls asleep' },
  charm: { label: 'Charm', condition: 'charmed', told: 'is charmed' },
  curse: { label: 'Curse', condition: 'cursed', told: 'is cursed' },
  polymorph: { label: 'Polymorph', condition: 'polymorphed', told: 'changes shape, and keeps HP and abilities' },
};

export type Creeping = keyof typeof SPELLS;

const KINDS = Object.keys(SPELLS) as Creeping[];

/** Opens a new log line. */
export function takeHold(play: Play<State>, id: number, spell: Creeping): void {
  lift(play, id, spell);
  if (breakAmulet(play, id, 'spell')) return;
  const victim = play.fighter(id);
  if (spell === 'chill' && chillOf(victim) > 0) return void play.ask.line('time', `${victim.name} is chilled already`);
  play.ask.line('time', `${victim.name} ${SPELLS[spell].told}`);
  play.addCondition(id, SPELLS[spell].condition);
  if (spell === 'chill') start(play, id, 'chilling', turnSeconds(play.scene));
}

export function deepenChill(play: Play<State>, id: number): void {
  const { ask } = play;
  const victim = play.fighter(id);
  const chill = chillOf(victim);
  const line = ask.line('check', `The Chill works on ${victim.name}`);
  const roll = ask.roll(`chill ${id}`, {
    label: 'Chill deepens on a 1',
    owner: ownerOf(victim),
    dice: 'd6',
    read: total,
  });
  if (ask.verdict(`chill deepens ${id}`, roll === 1, { needs: '1', yes: 'deepens', no: 'no worse' })) {
    lift(play, id, 'chilling');
    play.addCondition(id, chill === 1 ? 'icy' : 'frozen');
    line.text = chill === 1 ? `${victim.name}’s Chill deepens to −2` : `${victim.name} freezes`;
  } else {
    line.text = `${victim.name}’s Chill stays at −${chill}`;
  }
  if (chillOf(play.fighter(id)) < 3) start(play, id, 'chilling', turnSeconds(play.scene));
}

export const creepingHazard: Action<State> = {
  id: 'creeping',
  label: 'Is bewitched',
  text: 'A creeping spell, which takes hold unless it is thwarted in time.',
  group: 'Hazards',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => canBeHurt(actor),
  inputs: () => [
    {
      id: 'spell',
      label: 'Spell',
      kind: 'choice',
      default: 'chill',
      options: KINDS.map((id) => ({ id, label: SPELLS[id].label })),
    },
    {
      id: 'onset',
      label: 'Takes hold',
      kind: 'choice',
      default: 'turns',
      options: [
        { id: 'turns', label: 'In a d6 of turns' },
        { id: 'days', label: 'In a d6 of days' },
        { id: 'now', label: 'At once' },
      ],
    },
    MODIFIER,
  ],
  run(play, move) {
    const victim = play.fighter(move.actor);
    const spell = KINDS.find((kind) => kind === move.inputs.spell) ?? 'chill';
    const onset = textIn(move.inputs, 'onset');
    if (onset === 'now') return takeHold(play, victim.id, spell);

    const line = play.ask.line('action', `${SPELLS[spell].label} creeps over ${victim.name}`);
    const label = `${onset === 'days' ? 'Days' : 'Turns'} until it takes hold`;
    const roll = rollPlain(play.ask, 'onset', {
      label,
      owner: ownerOf(victim),
      dice: 'd6',
      modifier: modifierOf(move),
    });
    const rolled = roll * (onset === 'days' ? DAY : turnSeconds(play.scene));
    const seconds = Math.min(rolled, secondsLeft(play.scene, victim, spell) || rolled);
    if (seconds <= 0) return takeHold(play, victim.id, spell);
    start(play, victim.id, spell, seconds);
    line.text += `, to take hold in ${wordSpan(play.scene, seconds)}`;
  },
};
