import { freshId, type Records } from '../../campaign/records.ts';
import { known } from '../kit.ts';
import { updateDossier } from '../play/dossiers.ts';

export const LAIR_CELL = '3E';

const CHIEF = 'La Locutora';

const LAIR = {
  name: 'The bandits’ lair',
  text: 'The ladder ends on a shelf of rock, strung with washing and copper wire. Ponchos huddle round a fire. In a hut of crates, a small woman leans toward a microphone and lifts one finger for silence.',
  notes: [
    '- By night the chief is on the air, and nobody watches the ladder. By day a lookout can cut it.',
    '- The bandits shoot first, and run once she falls. She bargains before she lets the transmitter come to harm.',
    '- The strongbox under her desk holds the treasure from 3H. She has the key.',
  ].join('\n'),
  met: false,
};

export function addLair(records: Records, cellId: number): void {
  const idOf = (name: string): number => known(records.characters.first({ name }), name).id;
  const encounterId = records.preparedEncounters.insert({ ...LAIR, id: freshId(records) });
  records.preparedCells.insert({ encounterId, cellId });
  for (const [name, count] of Object.entries({ [CHIEF]: '1', Bandit: '1d4+2' })) {
    records.preparedFoes.insert({ encounterId, creatureId: idOf(name), name, count });
  }
  updateDossier(records, idOf(CHIEF), {
    want: 'A transmitter strong enough to be heard in the capital.',
    secret: 'The nightly music keeps the snakes from the butte. She dares not miss a broadcast.',
  });
}
