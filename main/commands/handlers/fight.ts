import type { fightCommands, FightStatus } from '../../../shared/commands/characters.ts';
import { Refusal } from '../../../shared/failure.ts';
import { wordLine } from '../../../shared/log/words.ts';
import type { FightView } from '../../../shared/views/run.ts';
import { counted } from '../../../shared/words.ts';
import type { FightRow } from '../../campaign/records.ts';
import { act, offersFor } from '../../engine/actions.ts';
import { viewCharacter } from '../../engine/characters.ts';
import { isDecided, leaveFight, sidesStanding } from '../../engine/rounds.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import type { Changing, Handlers, Reading } from '../context.ts';
import { muster } from '../play/muster.ts';
import { runRule, settleFight } from '../play/rules.ts';
import { fightStage, PARTY_SIDE, peacefulStage, requireCharacter, requireFight } from '../play/scenes.ts';
import { waitingEncounter } from './travel.ts';

function actingIn({ ruleset }: Reading, scene: Scene): number[] {
  return isDecided(ruleset, scene) ? [] : (ruleset.fight.next(scene)?.may.map(({ actor }) => actor) ?? []);
}

function wordDecided({ ruleset }: Reading, scene: Scene): string | null {
  if (!isDecided(ruleset, scene)) return null;
  const [winner] = sidesStanding(ruleset, scene);
  if (!winner) return 'Nobody is left standing';
  return winner.id === PARTY_SIDE ? 'The party holds the field' : 'The party has fallen';
}

function viewFight(context: Reading, fight: FightRow): FightView {
  const { ruleset } = context;
  const { scene } = fightStage(context, fight);
  const decided = wordDecided(context, scene);
  return {
    title: fight.title,
    round: fight.round,
    phase: decided ? '' : (ruleset.fight.next(scene)?.phase ?? ''),
    sides: fight.sides,
    fighters: ruleset.fight.order(scene).map((fighter) => ({
      ...viewCharacter(ruleset, scene.options, fighter),
      side: fighter.side,
      offers: offersFor(ruleset, scene, fighter),
    })),
    acting: actingIn(context, scene),
    decided,
  };
}

function statusOf(context: Reading): FightStatus {
  const { round, acting, decided, fighters } = viewFight(context, requireFight(context));
  return {
    round,
    acting,
    decided: decided !== null,
    fighters: fighters.map(({ id, name, side, out, tracks, offers }) => ({
      id,
      name,
      side,
      out: out !== null,
      tracks: Object.fromEntries(tracks.map((track) => [track.id, track.value])),
      actions: offers.map((offer) => offer.id),
    })),
  };
}

/** An extra is gone once it leaves. An individual keeps all that outlasts a fight. */
function dismiss(context: Changing, leaving: Pick<Fighter, 'id' | 'role'>[]): void {
  const { records } = context;
  for (const { id, role } of leaving) {
    records.fighters.delete({ characterId: id });
    if (role === 'extra') records.characters.delete({ id });
    else runRule(context, peacefulStage(context, [requireCharacter(context, id)]), (play) => leaveFight(play, id));
  }
}

export const fightHandlers: Handlers<typeof fightCommands> = {
  'fight.view'(_input, context) {
    const fight = context.records.fights.first();
    return fight ? viewFight(context, fight) : null;
  },

  'fight.status': (_input, context) => (context.records.fights.first() ? statusOf(context) : null),

  'fight.start'({ faces }, context) {
    if (context.records.fights.first()) throw new Refusal('forbidden', 'A fight is running already.');
    const { foes } = waitingEncounter(context);
    if (foes.length === 0) throw new Refusal('forbidden', 'The waiting encounter names no creatures to fight.');
    context.typeAhead(faces);
    const label = muster(
      context,
      foes.map((group) => ({ ...group, side: 'foes' })),
    );
    settleFight(context);
    return { label, result: statusOf(context) };
  },

  'fight.bringIn'({ joining }, context) {
    const label = muster(context, joining);
    settleFight(context);
    return { label };
  },

  'fight.act'({ faces, ...move }, context) {
    const stage = fightStage(context, requireFight(context));
    const actor = move.actor ?? actingIn(context, stage.scene)[0];
    if (actor === undefined)
      throw new Refusal('forbidden', 'It is nobody’s turn: the fight is decided.', { field: 'actor' });
    context.typeAhead(faces);
    const label = runRule(context, stage, (play) => act(play, { ...move, actor }));
    return { label, result: { ...statusOf(context), log: context.ask.lines.map(wordLine) } };
  },

  'fight.remove'({ id }, context) {
    const character = requireCharacter(context, id);
    if (!context.records.fighters.first({ characterId: id })) {
      throw new Refusal('forbidden', `${character.name} is not in a fight.`);
    }
    context.ask.line('action', `${character.name} leaves the fight`);
    dismiss(context, [character]);
    settleFight(context);
    return { label: `Take ${character.name} out of the fight` };
  },

  'fight.end'(_input, context) {
    const fight = requireFight(context);
    context.ask.line('heading', `The fight ends after ${counted(fight.round, 'round')}`);
    dismiss(context, fightStage(context, fight).scene.fighters);
    context.records.fights.delete({ id: fight.id });
    return { label: 'End the fight', result: {} };
  },
};
