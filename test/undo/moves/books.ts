import { picture } from '../../support/uploads.ts';

const idOf = (table) => (gm) => ({ id: gm.id(table) });
const coin = (gm) => gm.read('things.currencies')[0].id;
const holder = (gm) => ({ kind: 'character', id: gm.member().id });
const openCase = (gm) => gm.id('cases', ({ state }) => state === 'open');
const follower = idOf('followers');

const hearsay = (gm, kind) =>
  gm.one(
    'hearsay',
    (one) => one.kind === kind,
    () => gm.run(`${kind}.create`),
  ).id;

/** Someone who has just been given coins and torches. */
function stocked(gm) {
  const to = holder(gm);
  gm.run('things.give', { to, coins: { [coin(gm)]: 500 }, items: [{ name: 'Torch', count: 3 }] });
  const items = gm.rows('characters', ({ id }) => id === to.id)[0]?.items ?? [];
  return { holder: to, item: { ...items.find(({ name }) => name === 'Torch'), count: 1 } };
}

function withLight(gm) {
  gm.run('supply.setBurning', { name: 'Torch', minutes: 30 });
  return stocked(gm).holder;
}

function otherParty(gm) {
  if (gm.rows('parties').length === 1) gm.run('party.split');
  return gm.any(gm.read('party.status').filter(({ inHand }) => !inHand))?.id;
}

export const BOOK_MOVES = {
  'case.open': (gm) => ({ name: gm.name() }),
  'case.edit': (gm) => ({
    id: gm.id('cases'),
    text: gm.text(),
    every: gm.face(3),
    order: gm.any(['listed', 'rolled']),
    goods: { coins: { [coin(gm)]: 9 }, items: [] },
  }),
  'case.pause': (gm) => ({ id: openCase(gm) }),
  'case.resume': (gm) => ({
    id: gm.one(
      'cases',
      ({ state }) => state !== 'open',
      () => gm.run('case.pause'),
    ).id,
  }),
  'case.close': (gm) => ({ case: openCase(gm), outcome: gm.any(['solved', 'failed']) }),
  'case.remove': idOf('cases'),
  'case.setClue'(gm) {
    const { id, caseId } = gm.one('clues');
    return { case: caseId, clue: id, state: gm.any(['found', 'lost']) };
  },
  'clue.add': (gm) => ({ caseId: gm.id('cases'), name: gm.name() }),
  'clue.edit': (gm) => ({ id: gm.id('clues'), text: gm.name() }),
  'clue.remove': idOf('clues'),
  'caseEvent.add': (gm) => ({ caseId: gm.id('cases'), text: gm.text(), at: gm.any([null, 3]) }),
  'caseEvent.edit': (gm) => ({ id: gm.id('caseEvents'), loses: 'any', tableId: gm.id('rollTables') }),
  'caseEvent.move': (gm) => ({ id: secondEvent(gm), by: -1 }),
  'caseEvent.makeNext': (gm) => ({ id: secondEvent(gm) }),
  'caseEvent.setOff': idOf('caseEvents'),
  'caseEvent.remove': idOf('caseEvents'),

  'rumour.create': (gm) => ({ text: gm.name(), truth: gm.any(['true', 'partly', 'false']) }),
  'handout.create': (gm) => ({ title: gm.name(), text: gm.text() }),
  'hearsay.edit': (gm) => ({ id: hearsay(gm, 'rumour'), secret: gm.name() }),
  'hearsay.delete': (gm) => ({ id: hearsay(gm, gm.any(['rumour', 'handout'])) }),
  'handout.setPicture': (gm) => ({ id: hearsay(gm, 'handout'), image: picture(gm.face(9)) }),
  'rumour.tell': (gm) => ({ rumour: hearsay(gm, 'rumour'), to: [gm.member().id] }),
  'handout.give': (gm) => ({ id: hearsay(gm, 'handout'), to: [gm.member().id] }),
  'hearsay.untell'(gm) {
    const { hearsayId, characterId } = gm.one('hearings', (hearing) => hearing.characterId !== null);
    return { id: hearsayId, characterId };
  },
  'mark.create': (gm) => ({ cell: gm.cell(), label: gm.name() }),
  'mark.edit': (gm) => ({ id: gm.id('mapMarks'), cell: gm.cell(), shown: gm.flip() }),
  'mark.delete': idOf('mapMarks'),

  'supply.save': (gm) => ({
    name: gm.name(),
    per: gm.any(['head', 'mount', 'party']),
    unit: gm.any(['day', 'cell', 'mile']),
  }),
  'supply.delete': idOf('supplies'),
  'supply.setCount': (gm) => ({ id: gm.id('supplies'), count: gm.face(30) }),
  'supply.setMiles': (gm) => ({ mapId: gm.id('maps'), miles: gm.face(24) }),
  'supply.setBurning': (gm) => ({ name: 'Candle', minutes: gm.face(90) }),
  'supply.use': (gm) => ({ holder: withLight(gm), name: 'Torch' }),
  'supply.light': (gm) => (withLight(gm), { name: 'Torch' }),

  'loot.find': (gm) => ({
    name: gm.name(),
    lines: [
      { count: '2d6', currency: coin(gm), name: '' },
      { count: '1', currency: null, name: 'Idol' },
    ],
    take: gm.face(5) === 1,
  }),
  'loot.take': (gm) => (gm.run('loot.find'), { to: gm.flip() ? gm.member().id : undefined }),
  'loot.takeHeap': (gm) => (gm.run('loot.find'), { from: { kind: 'pile', id: gm.rows('piles').at(-1)?.id }, to: null }),
  'loot.abandon': idOf('piles'),

  'things.give': (gm) => ({ from: stocked(gm).holder, to: 'party', items: [{ name: 'Torch' }] }),
  'things.move'(gm) {
    const { holder: from, item } = stocked(gm);
    const to = gm.any(['dropped', null, { kind: 'cell', id: gm.id('cells') }]);
    return { from, to, goods: { coins: { [coin(gm)]: 2 }, items: [item] } };
  },
  'things.setCoins': (gm) => ({ holder: holder(gm), coins: { [coin(gm)]: gm.face(99) } }),
  'things.buy': (gm) => ({ buyer: stocked(gm).holder, name: 'Rope', count: 1, price: { [coin(gm)]: 3 } }),
  'things.sell'(gm) {
    const { holder: seller, item } = stocked(gm);
    return { seller, item, price: { [coin(gm)]: 3 } };
  },
  'things.exchange': (gm) => ({
    holder: stocked(gm).holder,
    count: 200,
    of: coin(gm),
    into: gm.read('things.currencies').at(-1).id,
  }),
  'things.equip'(gm) {
    const { id, items = [] } = gm.one('characters', (character) => character.items.some(({ equipped }) => equipped));
    return { id, at: items.findIndex(({ equipped }) => equipped), equipped: false };
  },
  'things.setCurrencies': (gm) => ({
    currencies: [
      ...gm.read('things.currencies').filter(() => gm.face(4) > 1),
      { name: `Shells ${gm.face(999)}`, short: `sh${gm.face(999)}`, worth: 5 },
    ],
  }),

  'party.split'(gm) {
    gm.peace();
    gm.run('character.create', { role: 'pc', name: gm.name(), from: 'plain' });
    return { members: [gm.member().id], share: gm.flip() };
  },
  'party.merge': (gm) => (gm.run('party.split'), { party: gm.rows('parties').at(-1).id }),
  'party.choose': (gm) => (gm.peace(), { party: otherParty(gm) }),
  'party.rename': (gm) => ({ party: gm.id('parties'), name: gm.name() }),
  'party.moveMember': (gm) => ({ party: otherParty(gm), id: gm.member().id }),
  'party.catchUp'(gm) {
    const party = otherParty(gm);
    gm.run('stay.search');
    gm.peace();
    return { party };
  },

  'follower.hire': (gm) => ({ name: gm.name(), wage: 2, share: 0.5, carries: gm.any([0, 0, 2]) }),
  'follower.setTerms': (gm) => ({ ...follower(gm), employer: gm.someone('pc').id, morale: 1 + gm.face(11) }),
  'follower.pay'(gm) {
    const { id } = gm.run('follower.hire', { name: gm.name(), wage: 900_000 }) ?? {};
    gm.run('clock.spend', { seconds: 90_000 });
    return { id, waived: true };
  },
  'follower.testMorale': follower,
  'follower.dismiss': follower,
  'character.setPresence': (gm) => ({
    character: gm.member().id,
    presence: gm.any(['away', 'left', 'retired', 'dead']),
  }),
  'character.replace': (gm) => ({ heir: gm.someone('npc').id, replaces: { id: gm.someone('pc').id } }),
};

/** The later of two events that recur in one case. */
function secondEvent(gm) {
  const caseId = gm.id('cases');
  for (const text of ['Rain', 'A riot']) gm.run('caseEvent.add', { caseId, text });
  return gm.rows('caseEvents').at(-1)?.id;
}
