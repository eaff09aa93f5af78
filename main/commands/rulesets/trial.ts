import { SIX_PART_DAY } from '../../../shared/days.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { refusalOf } from '../../../shared/failure.ts';
import { defaultsOf, type Values } from '../../../shared/ruleset.ts';
import type { Trial } from '../../../shared/views/rulesets.ts';
import { counted, duration, listed } from '../../../shared/words.ts';
import { seededGenerator } from '../../dice/index.ts';
import { act, offersFor } from '../../engine/actions.ts';
import { Ask } from '../../engine/ask.ts';
import { plainCharacter, unharmed, viewCharacter } from '../../engine/characters.ts';
import { PlayDriver } from '../../engine/drivers/play.ts';
import { Play } from '../../engine/play.ts';
import type { Rules } from '../../engine/refit.ts';
import { settle } from '../../engine/rounds.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { fighterIn, type Effect, type Fighter, type Scene, type Span } from '../../engine/scene.ts';
import { faultIn } from '../../engine/values.ts';
import { readClock } from '../../world/clock.ts';
import { PARTY_SIDE } from '../play/scenes.ts';

const ACTOR = { id: 1, role: 'pc', name: 'Robin' } as const;
const OTHER = { id: 2, role: 'npc', name: 'Bandit' } as const;
const SIDES = [
  { id: PARTY_SIDE, name: 'The party' },
  { id: 'foes', name: 'The foes' },
];

/** How often the order of play is rolled, in the hope that the actor comes first. */
const OPENINGS = 8;

class LenientDriver extends PlayDriver {
  override allow(): void {
    // `Ask` logs the objection, and the trial goes on.
  }
}

function playOn({ ruleset }: Rules, scene: Scene, seed: number): Play {
  return new Play(ruleset, scene, new Ask(new LenientDriver({ face: seededGenerator(seed).face, realDice: null })));
}

function halfWorn({ ruleset, options }: Rules, fighter: Fighter): Fighter {
  const { maxima } = ruleset.profile(fighter, options);
  const halves = infoUnder(ruleset, options).tracks.flatMap(({ id, rising }): [string, number][] => {
    const max = maxima[id];
    return max ? [[id, rising ? Math.floor(max / 2) : Math.ceil(max / 2)]] : [];
  });
  return { ...fighter, tracks: { ...fighter.tracks, ...Object.fromEntries(halves) } };
}

function castOf(rules: Rules, seed: number, sheets: Values[], worn: boolean): { scene: Scene; refused: string | null } {
  const { ruleset, options } = rules;
  const { fields, sceneFields } = infoUnder(ruleset, options);
  const shape = ruleset.day?.(options) ?? SIX_PART_DAY;
  const { day, part } = readClock(shape, shape.startsAt);
  const plain = [ACTOR, OTHER].map((who) => ({ ...plainCharacter(ruleset, options, who), side: PARTY_SIDE }));
  const setting = defaultsOf(sceneFields);
  const play = playOn(rules, { options, setting, time: shape.startsAt, day, part, fighters: plain, fight: null }, seed);
  const refused = refusalOf(() => {
    for (const { id } of plain) play.ask.leftToChance(() => ruleset.createAtRandom(play, id));
  });
  const fighters = play.scene.fighters.map((fighter, at): Fighter => {
    // What was typed for an earlier version of the text may fit no field of this one.
    const typed = Object.entries(sheets[at] ?? {}).filter(([id, value]) =>
      fields.some((field) => field.id === id && faultIn(field, value) === null),
    );
    const sheet = { ...fighter.sheet, ...Object.fromEntries(typed) };
    const whole = { ...fighter, ...unharmed(ruleset, options, { ...fighter, sheet }) };
    return worn ? halfWorn(rules, whole) : whole;
  });
  return { scene: { ...play.scene, fighters }, refused };
}

/** A player character as the dice would make one. */
export function samplePlayer(rules: Rules): Fighter {
  return fighterIn(castOf(rules, 1, [], false).scene, ACTOR.id);
}

function fightOf(rules: Rules, peace: Scene, seed: number): { scene: Scene; refused: string | null } {
  const { fight } = rules.ruleset;
  const fighters = peace.fighters.map((fighter) => (fighter.id === OTHER.id ? { ...fighter, side: 'foes' } : fighter));
  const scene = { ...peace, fighters, fight: { sides: SIDES, round: 0, turn: null, state: fight.initial } };
  for (let tries = 1; ; tries++) {
    const play = playOn(rules, scene, seed + tries);
    const refused = refusalOf(() => {
      for (const { id } of fighters) fight.join?.(play, id);
      settle(play);
    });
    const done = refused || tries === OPENINGS || fight.next(play.scene)?.may.some(({ actor }) => actor === ACTOR.id);
    if (done) return { scene: play.scene, refused };
  }
}

/** Some orders of play would never put the actor first, and a trial is no place to wait. */
function withActorsTurn({ ruleset, options }: Rules): Rules {
  const next: typeof ruleset.fight.next = (scene) => {
    const real = ruleset.fight.next(scene);
    return real && { ...real, may: [...real.may, { actor: ACTOR.id }] };
  };
  return { options, ruleset: { ...ruleset, fight: { ...ruleset.fight, next } } };
}

function wordSpan(span: Span): string {
  if ('until' in span) return `until ${span.until}`;
  return 'parts' in span ? `${counted(span.parts, 'part')} of the day` : duration(span.seconds);
}

function wordEffect(effect: Effect, scene: Scene): string | null {
  switch (effect.kind) {
    case 'spend':
      return `Time passes: ${wordSpan(effect)}`;
    case 'schedule':
      return `A timer starts: ${effect.label}, ${'until' in effect ? '' : 'in '}${wordSpan(effect)}`;
    case 'cancel':
      return null;
    case 'bringIn':
      return `Joining the fight: ${effect.name} × ${effect.count}`;
    case 'dismiss':
      return `${fighterIn(scene, effect.id).name} leaves the fight`;
    case 'findClue':
      return effect.name === null ? 'A clue is found' : `A clue is found: ${effect.name}`;
    case 'rollTables':
      return `A roll on ${listed(effect.names)}`;
  }
}

export function trialOf(rules: Rules, { seeds, sheets, worn, move }: ParsedInputOf<'ruleset.trial'>): Trial {
  const trying = withActorsTurn(rules);
  const { ruleset, options } = trying;
  const peace = castOf(rules, seeds.cast, sheets, worn);
  const fight = fightOf(rules, peace.scene, seeds.cast);
  const [inFight = [], outside = []] = [fight, peace].map(({ scene }) =>
    offersFor(ruleset, scene, fighterIn(scene, ACTOR.id)),
  );
  const fights = (action: string): boolean => inFight.some(({ id }) => id === action);
  const offers = [...inFight, ...outside.filter(({ id }) => !fights(id))];

  const needsFight = ruleset.actions.some(({ id, when }) => id === move?.action && !when.includes('outside'));
  const stage = move && (fights(move.action) || needsFight) ? fight : peace;
  const play = playOn(trying, stage.scene, seeds.dice);
  const refused = move ? refusalOf(() => act(play, { ...move, actor: ACTOR.id })) : null;
  for (const text of refused ? [] : play.effects.flatMap((effect) => wordEffect(effect, play.scene) ?? [])) {
    play.ask.line('time', text);
  }
  return {
    info: infoUnder(ruleset, options),
    options,
    samples: (refused ? stage : play).scene.fighters.map((fighter) => viewCharacter(ruleset, options, fighter)),
    offers,
    lines: play.ask.lines,
    refused: refused ?? peace.refused ?? fight.refused,
  };
}
