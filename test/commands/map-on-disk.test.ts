import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { inspectMap } from '../../main/commands/scripting.ts';
import { tempFolder } from '../support/table.ts';

function aFolder(files) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return (name) => join(folder, name);
}

const tiled = (source) => `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="${source}"/><layer width="1" height="1"><data encoding="csv">1</data></layer></map>`;

it('follows a tileset and an include to another folder', () => {
  const at = aFolder({
    'maps/a.tmx': tiled('../tiles/x y.tsx'),
    'tiles/x y.tsx': '<?xml version="1.0"?>\n<tileset name="x" tilecount="1"><tile id="0" type="swamp"/></tileset>',
    'maps/b.txt': '0101 forest\ninclude ..\\parts\\east.txt\n',
    'parts/east.txt': '0201 water\n',
  });
  expect(inspectMap(at('maps/a.tmx'))).toMatchObject({ cells: [{ terrain: 'swamp' }], warnings: [] });
  expect(inspectMap(at('maps/b.txt')).cells).toHaveLength(2);
});

it.each([
  ['../pins.txt', '1234 PRIVATE\n'],
  ['../diary.txt', '0201 forest\n123 PRIVATE road\n'],
  ['../east.ini', '0201 forest "PRIVATE"\n'],
  ['../.kept/east.txt', '0201 forest "PRIVATE"\n'],
  ['../settings.json', '{"name": "PRIVATE"'],
  ['letter.txt', 'Dear all,\nwe have moved to\n123 PRIVATE road\n'],
])('shows nothing of %s', (name, text) => {
  const at = aFolder({
    'maps/a.txt': `0101 forest\ninclude ${name}\n`,
    'maps/a.tmx': tiled(name),
    [`maps/${name}`]: text,
  });
  for (const map of ['maps/a.txt', 'maps/a.tmx']) {
    const read = inspectMap(at(map));
    expect(JSON.stringify(read)).not.toMatch(/PRIVATE/i);
    expect(read.warnings.at(-1)).toContain('was not used');
  }
});

it('follows no full path, and judges a link by what it leads to', () => {
  const at = aFolder({ 'far/east.txt': '0201 water\n', 'far/pins': '1234 PRIVATE\n', 'maps/a.txt': '' });
  symlinkSync(at('far/pins'), at('maps/link.txt'));
  writeFileSync(at('maps/a.txt'), `0101 forest\ninclude ${at('far/east.txt')}\ninclude link.txt\n`);
  expect(inspectMap(at('maps/a.txt')).cells).toHaveLength(1);
});

it('sends a picture to the window', () => {
  expect(() => inspectMap(aFolder({ 'a.txt': '%PDF-1.7' })('a.txt'))).toThrow(
    /a\.txt is a picture.*drop the file on the window/,
  );
});
