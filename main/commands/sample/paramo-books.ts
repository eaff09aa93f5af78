import { NO_GOODS } from '../../../shared/things.ts';
import { addCase } from '../cases/opening.ts';
import type { Ruled } from '../context.ts';
import { addHearsay, addMark } from '../hearsay/writing.ts';
import { known } from '../kit.ts';
import { currenciesIn, keepCurrencies } from '../things/money.ts';

export const MARKED_CELL = '3H';

/** In the usual coin. */
const PURSES = { Amaya: 14, Bruno: 9, Inés: 4, Tito: 22, Bandit: 3, 'Foreign thief': 5, 'La Locutora': 60 };

const BOUNTY = {
  name: 'The bounty',
  text: 'The magistrate of Santa Brígida wants the bandit chief off the moor, and off the air.',
  secret: 'She is La Locutora, and her lair is the tall butte at 3E.',
  reward: 'Paid at 3B, for the chief alive or dead.',
  pays: 200,
  clues: [
    { name: 'The voice on the radio', text: 'Wind in a wire, and a vulture: she speaks from somewhere high.' },
    { name: 'Milk at the temple door', text: 'A bandit brings it by night, and can be followed home.' },
    { name: 'The rope ladder', text: 'It hangs down the north face of the tallest butte.' },
  ],
};

const KNOWN_RUMOURS = [
  { title: 'The lair', text: 'The bandits sleep on top of one of the buttes.', secret: 'It is the one at 3E.' },
  { title: 'The temple', text: 'In the north, snakes as long as carts guard a god’s front door.', secret: 'At 1G.' },
];

const OTHER_RUMOURS = [
  {
    title: 'The payroll',
    text: 'An army’s pay lies under a cairn, near the river.',
    truth: 'partly',
    secret: 'It did, until the bandits dug it up.',
  },
  {
    title: 'Salt',
    text: 'No ghost will cross a line of salt.',
    truth: 'false',
    secret: 'The salt seller began this one.',
  },
] as const;

/** The money, the rumours and the quest that the sample begins with. */
export function addBooks(context: Ruled, markedCellId: number): void {
  const { records } = context;
  const usual = known(currenciesIn(context)[0], 'a coin').id;
  keepCurrencies(context);
  for (const [name, count] of Object.entries(PURSES)) {
    const holder = {
      characterId: known(records.characters.first({ name }), name).id,
      partyId: null,
      cellId: null,
      pileId: null,
    };
    records.holdings.insert({ ...holder, name, coins: { [usual]: count }, items: [], stashed: NO_GOODS });
  }

  for (const rumour of KNOWN_RUMOURS) {
    const hearsayId = addHearsay(records, { kind: 'rumour', ...rumour });
    for (const { id, name } of records.characters.all({ role: 'pc' })) {
      records.hearings.insert({ hearsayId, characterId: id, name, sessionId: 1 });
    }
  }
  for (const rumour of OTHER_RUMOURS) addHearsay(records, { kind: 'rumour', ...rumour });
  addHearsay(records, {
    kind: 'handout',
    title: 'The poster',
    text: 'WANTED: the woman who calls herself La Locutora, for robbery and for slander. Two hundred in silver. Apply to the magistrate, before dusk.',
  });
  addMark(records, { cellId: markedCellId, label: 'Treasure', isTrue: false, secret: 'The bandits dug here first.' });
  addCase(context, BOUNTY);
}
