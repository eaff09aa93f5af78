import type { fightCommands, FightStatus } from '../../../shared/commands/characters.ts';
import { Refusal } from '../../../shared/failure.ts';
import { wordLine } from '../../../shared/log/words.ts';
import type { FightView } from '../../../shared/views/run.ts';
import type { FightRow } from '../../campaign/records.ts';
import { act, offerIdsFor, offersFor } from '../../engine/actions.ts';
import { viewCharacter } from '../../engine/characters.ts';
import { isDecided, sidesStanding } from '../../engine/rounds.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import type { Handlers, Reading } from '../context.ts';
import { endFight } from '../loot/ending.ts';
import { dossierOf } from '../play/dossiers.ts';
import { waitingEncounter } from '../play/meeting.ts';
import { sideNamed } from '../play/muster.ts';
import { runRule } from '../play/rules.ts';
import { fightStage, PARTY_SIDE, requireCharacter, requireFight } from '../play/scenes.ts';
import { joinBattle, surpriseTags } from '../play/surprise.ts';
import { takeOut } from '../roster/coming-and-going.ts';
import { arrangementIn, changeSide } from '../roster/order.ts';

function actingIn({ ruleset }: Reading, scene: Scene): number[] {
  return isDecided(ruleset, scene) ? [] : (ruleset.fight.next(scene)?.may.map(({ actor }) => actor) ?? []);
}

function wordDecided({ ruleset }: Reading, scene: Scene): string | null {
  if (!isDecided(ruleset, scene)) return null;
  const [winner] = sidesStanding(ruleset, scene);
  if (!winner) return 'Nobody is left standing';
  return winner.id === PARTY_SIDE ? 'The party holds the field' : 'The party has fallen';
}

function viewFight(context: Reading, fight: FightRow, offering: number | null | undefined): FightView {
  const { ruleset } = context;
  const { scene } = fightStage(context, fight);
  const decided = wordDecided(context, scene);
  const acting = actingIn(context, scene);
  const { groups, standing, now } = arrangementIn(scene);
  const hasOffers = ({ id }: Fighter): boolean => offering === undefined || id === offering || id === acting[0];
  const surpriseOf = surpriseTags(context, scene);
  return {
    title: fight.title,
    round: fight.round,
    offersFor: offering ?? null,
    phase: decided ? '' : (ruleset.fight.next(scene)?.phase ?? ''),
    sides: fight.sides,
    displays: ruleset.fight.displays?.(scene) ?? [],
    fighters: ruleset.fight.order(scene).map((fighter) => ({
      ...viewCharacter(ruleset, scene.options, fighter),
      side: fighter.side,
      portraitId: dossierOf(context.records, fighter.id).portraitId,
      tags: [...surpriseOf(fighter), ...(ruleset.fight.tags?.(scene, fighter) ?? [])],
      group: groups.findIndex((members) => members.includes(fighter.id)) + 1 || null,
      offers: hasOffers(fighter) ? offersFor(ruleset, scene, fighter) : [],
    })),
    ordering: ruleset.fight.ordering?.(scene) ?? 'standing',
    reordered: standing.length + now.length > 0,
    acting,
    decided,
  };
}

function statusOf(context: Reading): FightStatus {
  const { ruleset } = context;
  const fight = requireFight(context);
  const { scene } = fightStage(context, fight);
  const { tracks } = infoUnder(ruleset, scene.options);
  return {
    round: fight.round,
    acting: actingIn(context, scene),
    decided: isDecided(ruleset, scene),
    fighters: ruleset.fight.order(scene).map((fighter) => ({
      id: fighter.id,
      name: fighter.name,
      side: fighter.side,
      out: ruleset.out(fighter, scene.options) !== null,
      tracks: Object.fromEntries(tracks.map(({ id }) => [id, fighter.tracks[id] ?? 0])),
      actions: offerIdsFor(ruleset, scene, fighter),
    })),
  };
}

export const fightHandlers: Handlers<typeof fightCommands> = {
  'fight.view'({ offersFor: offering }, context) {
    const fight = context.records.fights.first();
    return fight ? viewFight(context, fight, offering) : null;
  },

  'fight.status': (_input, context) => (context.records.fights.first() ? statusOf(context) : null),

  'fight.start'({ faces }, context) {
    if (context.records.fights.first()) throw new Refusal('forbidden', 'A fight is running already.');
    const { foes } = waitingEncounter(context);
    if (foes.length === 0) throw new Refusal('forbidden', 'The waiting encounter names no creatures to fight.');
    context.typeAhead(faces);
    const label = joinBattle(
      context,
      foes.map((group) => ({ ...group, side: 'foes' })),
    );
    return { label, result: statusOf(context) };
  },

  'fight.bringIn': ({ joining }, context) => ({ label: joinBattle(context, joining) }),

  'fight.changeSide'({ id, side: wanted }, context) {
    const side = sideNamed(context, wanted);
    return runRule(context, fightStage(context, requireFight(context)), (play) => {
      const { name, side: former } = play.fighter(id);
      const nameOf = (sideId: string): string => play.fight.sides.find((other) => other.id === sideId)?.name ?? sideId;
      play.ask.line('edit', `${name} changes sides`);
      play.ask.step({ kind: 'changed', label: 'Side', from: nameOf(former), to: nameOf(side) });
      changeSide(play, id, side);
      return { label: `Move ${name} to ${nameOf(side)}` };
    });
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
    return { label: takeOut(context, [requireCharacter(context, id)]) };
  },

  'fight.end'(_input, context) {
    endFight(context);
    return { label: 'End the fight', result: {} };
  },
};
