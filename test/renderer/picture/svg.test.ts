import { expect, it } from 'vitest';
import { isPicture } from '../../../renderer/picture/images.ts';
import { outlineOf } from '../../../renderer/picture/svg-outline.ts';
import { svgText } from '../../../shared/picture-files.ts';

const bytes = (text) => new TextEncoder().encode(text);

it('tells an SVG picture from a map that Text Mapper drew, and from text', () => {
  expect(isPicture(bytes('\uFEFF<?xml version="1.0"?>\n<!-- by hand -->\n<svg viewBox="0 0 1 1"/>'))).toBe(true);
  expect(isPicture(bytes('<svg viewBox="0 0 1 1">\n<!-- Source\n0101 swamp\n-->\n</svg>'))).toBe(false);
  expect(isPicture(bytes('0101 swamp\nswamp xml <svg viewBox="0 0 1 1"/>'))).toBe(false);
});

it('reads an SVG in UTF-16, in either order of bytes', () => {
  const svg = '<?xml version="1.0" encoding="UTF-16"?><svg viewBox="0 0 2 1"><title>Páramo</title></svg>';
  const wide = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  for (const file of [wide(svg), wide(svg).swap16()]) {
    expect(isPicture(file)).toBe(true);
    expect(svgText(file)).toBe(svg);
  }
  expect(isPicture(wide('<svg viewBox="0 0 1 1">\n<!-- Source\n0101 swamp\n-->\n</svg>'))).toBe(false);
  expect(isPicture(wide('0101 swamp'))).toBe(false);
});

it('finds the size, the script and the linked pictures', () => {
  const inside = '<script>1</script><image href="paper.png"/><image href="data:,"/><use href="#tree"/>';
  expect(outlineOf('a.svg', `<svg width="2in" height="72pt">${inside}</svg>`)).toEqual({
    width: 192,
    height: 96,
    outside: ['paper.png'],
    scripted: true,
  });
  const entity = '<!DOCTYPE svg [<!ENTITY box "0,0, 30 20">]><svg width="100%" height="100%" viewBox="&box;"/>';
  expect(outlineOf('a.svg', entity)).toMatchObject({ width: 30, height: 20 });
});

it.each([
  ['<svg viewBox="0 0 1 1"><g><path d="M0', 'a.svg is cut short.'],
  ['<svg viewBox="0 0 1 1">\n<g></svg>', 'a.svg is damaged at line 2'],
  ['<svg/>', 'states no size'],
  ['<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><svg/>', 'entity “b”'],
  ['<!DOCTYPE svg [<!ENTITY a SYSTEM "beside.txt">]><svg/>', 'entity “a”'],
])('refuses %s', (text, cause) => {
  expect(() => outlineOf('a.svg', text)).toThrow(cause);
});
