import type { Choice } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter } from '../../engine/scene.ts';
import { picksIn } from '../../engine/values.ts';
import { out } from './sheet.ts';
import { isStanding, type State } from './turns.ts';

const PULLS_THROUGH = 6;

/** Takes HP, and settles the fate of whoever it brings to 0. Call it last: that opens a new log line. */
export function wound(play: Play<State>, id: number, damage: number): void {
  const victim = play.fighter(id);
  const hp = Math.max(0, (victim.tracks.hp ?? 0) - Math.max(0, damage));
  play.setTrack(id, 'hp', hp);
  if (hp > 0 || !isStanding(victim)) return;
  if (victim.role === 'extra') play.ask.line('fall', `${victim.name} falls`);
  else rollForDeath(play, id);
}

function helpFor(play: Play<State>, victim: Fighter): boolean {
  if (hasCondition(victim, 'blessed')) {
    play.ask.step({ kind: 'note', text: 'blessed' });
    return true;
  }
  const comrades = play.scene.fighters.filter((other) => other.side === victim.side && isStanding(other));
  if (comrades.length === 0) return false;
  const healers = comrades.filter(
    ({ sheet, tracks }) => picksIn(sheet, 'spells').includes('heal') && (tracks.sp ?? 0) > 0,
  );
  const options: Choice[] = [
    { id: 'none', label: 'No help' },
    ...healers.map(({ id, name }) => ({ id: String(id), label: `${name} casts Heal`, text: 'Costs 1 SP.' })),
    { id: 'other', label: 'Other healing or a blessing' },
  ];
  const label = `${victim.name} is at 0 HP. Is there help for the death roll?`;
  const help = play.ask.choose(`help ${victim.id}`, { label, options, default: 'none' });
  const healer = healers.find(({ id }) => String(id) === help);
  if (healer) play.setTrack(healer.id, 'sp', (healer.tracks.sp ?? 0) - 1, { named: true });
  return help !== 'none';
}

function rollForDeath(play: Play<State>, id: number): void {
  const { ask } = play;
  const victim = play.fighter(id);
  const line = ask.line('fall', `${victim.name} is at death’s door`);
  const dice = Number(play.scene.options.deathRoll === 'always') + Number(helpFor(play, victim));
  let lives = false;
  if (dice === 0) {
    ask.step({ kind: 'skipped', label: 'death roll', because: 'it takes a blessing or healing' });
  } else {
    const request = { label: 'Death roll', owner: ownerOf(victim), dice: dice === 1 ? 'd6' : '2d6kh1', read: total };
    const pulls = ask.roll(`death ${id}`, request) >= PULLS_THROUGH;
    lives = ask.verdict(`lives ${id}`, pulls, { needs: String(PULLS_THROUGH), yes: 'lives', no: 'dies' });
  }
  if (lives) play.setTrack(id, 'hp', 1);
  else play.addCondition(id, 'dead');
  line.text = `${victim.name} ${lives ? 'pulls through' : 'dies'}`;
}

export const deathRoll: Action<State> = {
  id: 'death-roll',
  label: 'Death roll',
  text: 'On a 6 they pull through, at 1 HP.',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => out(actor) === 'Down',
  run: (play, { actor }) => rollForDeath(play, actor),
};
