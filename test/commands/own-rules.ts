import { aTable } from '../support/table.ts';

export const BRAWL = `format: 1
id: brawl
name: Brawl
# Grit is all.
fields:
  grit: { roll: 3d6, default: 10 }
  style: { choices: [boxer, wrestler], default: boxer }
tracks:
  hp: { label: Hit points, short: HP, max: '@grit' }
conditions:
  dazed: Sees stars.
items:
  prop:
    fields:
      heft: { default: 1 }
actions:
  punch:
    target: foe
    do:
      - hurt: 2
`;

export const upload = (content, name = 'rules.yaml') => ({ name, base64: Buffer.from(content).toString('base64') });

/** A GM whose campaign plays by a file of their own, with one character, Ada. */
export async function underOwnRules(text = BRAWL) {
  const gm = await aTable('minimal-d6', { kit: false });
  const add = async (content) => (await gm.run('ruleset.add', { from: 'file', file: upload(content) })).fileId;
  const textOf = (fileId) => gm.run('ruleset.text', { fileId });
  const own = async () => (await gm.run('ruleset.list')).own;
  const problemsOf = async (fileId) => (await gm.run('ruleset.check', { fileId, text: await textOf(fileId) })).problems;

  const fileId = await add(text);
  const mistakes = await problemsOf(fileId);
  if (mistakes.length > 0) throw new Error(JSON.stringify(mistakes));
  await gm.run('ruleset.use', { id: (await own())[0].id });
  const { id } = await gm.run('character.create', { role: 'pc', name: 'Ada', from: 'plain' });

  return {
    ...gm,
    fileId,
    add,
    textOf,
    own,
    problemsOf,
    save: (changed, file = fileId) => gm.run('ruleset.save', { fileId: file, text: changed }),
    edit: (change) => gm.run('character.edit', { id, ...change }),
    ada: () => gm.named('Ada'),
    tracks: async () => Object.fromEntries((await gm.named('Ada')).tracks.map((track) => [track.id, track.value])),
    fight: () => gm.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Thug', count: 1 }] }),
  };
}
