import { readFileSync } from 'node:fs';
import { upload } from '../../support/uploads.ts';

const FENLIGHT = readFileSync('test/fixtures/ruleset-1.yaml', 'utf8');

const nothing = () => ({});
const inFight = (gm) => (gm.fight(), {});
const fighters = (gm) => ({ ids: [...new Set([gm.fighter(), gm.fighter()])] });
const ownRules = (gm) => gm.one('rulesetFiles', ({ text }) => text.includes('Lantern-bearers'));

/** A field among the rules' options or scene settings. A game that has none gives way to one that has both. */
function setting(gm, among) {
  const fields = () => gm.read('campaign.view').ruleset[among];
  if (fields().length === 0) {
    gm.peace();
    gm.run('ruleset.use', { id: ownRules(gm).rulesetId });
  }
  const field = gm.any(fields());
  return { id: field?.id, value: gm.anyValue(field) };
}

function moveAmong(gm, offers = []) {
  const offer = gm.any(offers.filter(({ blocked, targets }) => !blocked && targets?.length !== 0));
  return { action: offer?.id, target: gm.any(offer?.targets ?? []) };
}

function moveInFight(gm) {
  const { fighters: all, acting } = gm.fight();
  const actor = all.find(({ id }) => id === acting[0]) ?? gm.any(all);
  return { actor: actor?.id, ...moveAmong(gm, actor?.offers) };
}

function moveInPeace(gm) {
  gm.peace();
  const actor = gm.member().id;
  return { actor, ...moveAmong(gm, gm.read('character.view', { id: actor ?? 1 })?.offers) };
}

export const PLAY_MOVES = {
  'history.undo': nothing,
  'history.redo': (gm) => (gm.run('history.undo'), {}),
  'history.goTo': (gm) => ({ id: gm.any(gm.read('history.steps').slice(0, 6))?.id ?? null }),
  'history.rollAgain': (gm) => (gm.run(gm.any(['table.draw', 'fight.act', 'travel.move'])), {}),
  'history.overrule'(gm) {
    gm.run(gm.any(['dice.roll', 'fight.act', 'table.draw']));
    const lines = gm.read('log.view', { lines: 5 }).entries.filter(({ overrulable }) => overrulable);
    const { id, steps = [] } = gm.any(lines) ?? {};
    return { line: id, key: gm.any(steps.filter(({ key }) => key))?.key, answer: { kind: 'value', value: gm.face(6) } };
  },

  'campaign.rename': (gm) => ({ name: gm.name() }),
  'campaign.setOption': (gm) => setting(gm, 'options'),
  'scene.set': (gm) => setting(gm, 'sceneFields'),
  'scene.start': nothing,
  'session.start': nothing,
  'session.end': (gm) => (gm.peace(), { name: gm.text(), divide: gm.any(['takings', 'purse', 'none']) }),
  'session.edit': (gm) => ({ id: gm.id('sessions'), name: gm.name(), recap: gm.text() }),
  'dice.roll': (gm) => ({ dice: gm.any(['2d6', '4d6kh3', 'd20 + 1']) }),

  'character.create': (gm) => ({ role: gm.any(['pc', 'npc', 'template']), from: gm.any(['plain', 'random']) }),
  'character.edit'(gm) {
    const { fields, tracks } = gm.read('campaign.view').ruleset;
    const [field, track] = [gm.any(fields), gm.any(tracks)];
    return {
      id: gm.anyone().id,
      name: gm.name(),
      role: gm.any([undefined, undefined, 'pc', 'npc', 'template']),
      sheet: field ? { [field.id]: gm.anyValue(field) } : {},
      tracks: track ? { [track.id]: gm.face(3) } : {},
    };
  },
  'character.delete': (gm) => ({ id: gm.anyone().id }),
  'character.act': moveInPeace,
  'party.actAtOnce': (gm) => ({ moves: [moveInPeace(gm)] }),

  'fight.bringIn'(gm) {
    gm.member();
    const { id, name } = gm.someone('template');
    return { joining: [{ creatureId: id, name, count: 1 + gm.face(2) }] };
  },
  'fight.act': moveInFight,
  'fight.changeSide': (gm) => ({ id: gm.fighter(), side: gm.any(['party', 'foes', 'Rivals']) }),
  'fight.remove': (gm) => ({ id: gm.fighter() }),
  'fight.end': inFight,
  'fight.park': inFight,
  'fight.resume': (gm) => ({ id: gm.id('parkedFights') }),
  'loot.endFight'(gm) {
    const foes = gm.fight().fighters.filter(({ role }) => role === 'extra');
    gm.run('roster.hurt', { ids: foes.map(({ id }) => id), amount: 99 });
    return {};
  },
  'condition.give': (gm) => ({
    ...fighters(gm),
    condition: gm.any(gm.read('campaign.view').ruleset.conditions)?.id ?? 'Hexed',
    lasts: gm.any([
      { kind: 'rounds', rounds: 2 },
      { kind: 'time', seconds: 600 },
      { kind: 'turn', edge: 'end', who: gm.fighter() },
    ]),
  }),
  'condition.end'(gm) {
    const given = { ...fighters(gm), condition: 'Hexed' };
    gm.run('condition.give', given);
    return given;
  },

  'roster.nextTurn': inFight,
  'roster.hurt': (gm) => ({ ...fighters(gm), amount: gm.any([1, 'd6', 30]) }),
  'roster.heal': (gm) => ({ ...fighters(gm), amount: gm.any([1, 'd6']) }),
  'roster.join': (gm) => ({ text: gm.any(['2 goblins', 'd3 wolves and an ogre']) }),
  'roster.act'(gm) {
    const { actor, ...move } = moveInFight(gm);
    return { ids: [actor], ...move };
  },
  'roster.move': (gm) => ({ ids: [gm.fighter()], before: gm.flip() ? gm.fighter() : null }),
  'roster.delay': (gm) => (gm.fight(), { until: gm.any(['next', 'last']) }),
  'roster.resetOrder': (gm) => (gm.run('roster.move'), {}),
  'roster.group': (gm) => ({ ids: gm.fight().fighters.flatMap(({ id, side }) => (side === 'foes' ? [id] : [])) }),
  'roster.ungroup': (gm) => (gm.run('roster.group'), { ids: gm.fight().fighters.map(({ id }) => id) }),
  'roster.duplicate': fighters,
  'roster.remove': fighters,

  'players.switch': (gm) => ({ clock: gm.flip(), map: gm.flip(), order: true, rolls: true }),
  'players.takeDown': (gm) => (gm.run('players.show'), {}),
  'players.mask': (gm) => ({ ...fighters(gm), seen: gm.any(['shown', 'hidden']), alias: gm.text() }),
  'ruling.add': (gm) => ({ text: gm.text() }),
  'ruling.edit': (gm) => ({ id: gm.id('rulings'), text: gm.name() }),
  'ruling.remove': (gm) => ({ id: gm.id('rulings') }),

  'ruleset.add': () => ({ from: 'file', file: upload('fenlight.yaml', FENLIGHT) }),
  'ruleset.save'(gm) {
    const { id, goodText } = ownRules(gm);
    const changed = goodText?.replace(/oil: \{ max: \d/, `oil: { max: ${gm.face(9)}`);
    return { fileId: id, text: gm.face(4) === 1 ? `${changed}\nfields: [` : changed };
  },
  'ruleset.rename': (gm) => ({ fileId: ownRules(gm).id, section: 'fields', from: 'wits', to: `wits${gm.face(99)}` }),
  'ruleset.delete': (gm) => ({ fileId: gm.id('rulesetFiles') }),
  'ruleset.use'(gm) {
    gm.peace();
    return { id: gm.flip() ? ownRules(gm).rulesetId : gm.any(gm.read('ruleset.list').shipped).id };
  },
  'ruleset.addKit': (gm) => (gm.run('ruleset.use'), {}),
};
