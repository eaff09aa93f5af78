import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { FileNames } from '../../main/commands/file-names.ts';
import { shippedRulesets } from '../../main/rulesets/index.ts';
import { aTable } from '../support/table.ts';

const cell = (text: string) => ({ text, creatures: [] });
const unzipped = ({ base64 }) => Object.entries(unzipSync(Buffer.from(base64, 'base64')));
const uploads = (files) => files.map(([name, bytes]) => ({ name, base64: Buffer.from(bytes).toString('base64') }));
const formulasIn = (bytes) =>
  Papa.parse(Buffer.from(bytes).toString())
    .data.flat()
    .filter((text) => /^\s*[=+@-]/.test(text) && !/^-\d+$/.test(text));

const AWKWARD = [
  {
    name: 'Loot: what? #1',
    dice: '1d6-3',
    description: 'Roll after a fight.\n\nSee [[paramo encounters]].',
    columns: ['Thing', 'Worth'],
    replacement: false,
    rows: [
      { min: null, max: -1, entry: cell('=SUM(A1)'), more: [cell('-5')], first: cell('A "key", once'), once: true },
      { min: 0, max: 0, entry: cell('{gold|a \\| b} <br> &lt;\nand [[paramo encounters|trouble]]'), more: [cell('3')] },
      { min: 1, max: null, entry: cell("'@home; [[con]] \\[[no link]]"), more: [cell('')], parts: ['(night)', 'noon'] },
    ],
  },
  { name: 'CON', dice: 'd2', rows: [{ min: 1, max: 2, entry: cell('[[Loot: what? #1#Worth]]') }] },
];

async function tablesOf(gm) {
  const views = await Promise.all((await gm.run('table.list')).map(({ id }) => gm.run('table.view', { id })));
  return views.map(({ name, dice, description, columns, replacement, rows }) => ({
    ...{ name, dice, description, columns, replacement },
    rows: rows.map(({ min, max, entry, more, first, parts, once }) => [
      min,
      max,
      [entry, ...more].map(({ text }) => text),
      first?.text,
      parts,
      once,
    ]),
  }));
}

describe('the Markdown folder', () => {
  it('has a page for everything, and every link finds its file', async () => {
    const gm = await aTable();
    await gm.run('table.add', { tables: AWKWARD });
    const text =
      '[[paramo encounters]], [[Possessed wolf|it]], [[7H]], `[[code]]`\n\n| a |\n| - |\n| [[Loot: what? #1]] |\n\n> [!secret]\n> Hush';
    await gm.run('note.add', { name: 'Zombie', text });
    // The sample links to this one before it is written.
    await gm.run('note.add', { name: 'The magistrate' });
    await gm.run('travel.move', { to: 'H8', faces: [2] });
    const files = unzipped(await gm.run('export.file', { what: 'vault' }));
    const page = (end: string) => strFromU8(files.find(([path]) => path.endsWith(end))[1]);

    const stems = files.map(([path]) => path.replace(/^.*\/|\.md$/g, '').toLowerCase());
    expect(new Set(stems).size).toBe(stems.length);
    for (const folder of ['Notes', 'Tables', 'Party', 'Bestiary', 'Maps', 'Encounters', 'Sessions']) {
      expect(files.map(([path]) => path.split('/')[1])).toContain(folder);
    }
    const bodies = files.map(([, bytes]) => strFromU8(bytes).replace(/^---\n[^]*?\n---|`.*?`/g, ''));
    const targets = bodies.flatMap((body) =>
      [...body.matchAll(/(?<!\\)\[\[([^\]|#\\]+)/g)].map(([, to]) => to.toLowerCase()),
    );
    expect(targets.length).toBeGreaterThan(30);
    expect(targets.filter((target) => !stems.includes(target))).toEqual([]);
    expect(page('Notes/Zombie.md')).toBe(
      `${text.replace('[[paramo', '[[Páramo encounters|paramo').replace('[[Loot:', '[[Loot what 1\\|Loot:')}\n`,
    );
    expect(page('Session 1.md')).toMatch(/Where the party went[^]*8H[^]*The whole log/);
  });

  it('gives file names that are safe and apart', () => {
    const names = new FileNames();
    const taken = ['../a/b', 'A B', 'á b', 'nul.txt', '...', '[#^]', '🐺'.repeat(99), '🐺'.repeat(98)].map((name) =>
      names.take(name, 'encounter'),
    );
    expect(taken.slice(0, 6)).toEqual([
      'a b',
      'A B (encounter)',
      'á b (encounter 2)',
      '_nul.txt',
      'Untitled',
      'Untitled (encounter)',
    ]);
    for (const name of taken) expect(Buffer.byteLength(`${name}.webp`)).toBeLessThanOrEqual(255);
  });
});

it.each(['vault', 'tables'])('reads the tables of the %s export back the same', async (what) => {
  const gm = await aTable();
  await gm.run('table.add', { tables: AWKWARD });
  const files = unzipped(await gm.run('export.file', { what })).filter(([path]) => /\/Tables\/|\.csv$/.test(path));
  const other = await aTable('minimal-d6', { kit: false });
  await other.run('table.import', { files: uploads(files) });
  expect(await tablesOf(other)).toEqual(await tablesOf(gm));
  if (what === 'tables') expect(files.flatMap(([, bytes]) => formulasIn(bytes))).toEqual([]);
});

it.each(shippedRulesets().map(({ id }) => id))('reads the bestiary of %s back from CSV', async (ruleset) => {
  const gm = await aTable(ruleset);
  const { id } = await gm.run('character.create', { role: 'template', name: '=Imp, "the Elder"', from: 'random' });
  await gm.run('character.edit', { id, look: '@dusk; small', notes: '- sly\n- quick\n\n+1 to hide' });
  const { name, base64 } = await gm.run('export.file', { what: 'creatures' });
  expect(formulasIn(Buffer.from(base64, 'base64'))).toEqual([]);

  const other = await aTable(ruleset, { kit: false });
  await other.run('creature.import', { files: [{ name, base64 }] });
  const bestiaryOf = async (table) =>
    (await table.run('character.list'))
      .filter(({ role }) => role === 'template')
      .map(({ id: _, ...creature }) => creature);
  expect(await bestiaryOf(other)).toEqual(await bestiaryOf(gm));
});

it('knows a hand-made creature in its own export, however its notes are spaced', async () => {
  const gm = await aTable('classic-d20', { kit: false });
  const { id } = await gm.run('character.create', { role: 'template', name: 'Imp', from: 'random' });
  const notes = '  - sly \n\n\n    quick\u00a0too\n \n# Lair\n';
  await gm.run('character.edit', { id, notes });
  const { name, base64 } = await gm.run('export.file', { what: 'creatures' });
  expect(await gm.run('creature.import', { files: [{ name, base64 }] })).toMatchObject({ added: 0, ids: [id] });
  expect((await gm.run('character.list')).find((one) => one.id === id).notes).toBe(notes);

  const edited = uploads([[name, Buffer.from(base64, 'base64').toString().replace('Lair', 'Den')]]);
  expect((await gm.run('creature.preview', { files: edited })).creatures[0].match.same).toBe(false);
});
