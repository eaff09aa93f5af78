import { expect, it } from 'vitest';
import { decodeText } from '../../main/import/decode.ts';

const text = '0101 forest “Bärenwald”\n0102 hill';
const utf16 = (words: string) => Buffer.from(words, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['little-endian UTF-16', utf16(`\ufeff${text}`)],
  ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
  ['little-endian UTF-16 with no mark', utf16(text)],
  ['big-endian UTF-16 with no mark', utf16(text).swap16()],
  ['Windows-1252', Buffer.from('0101 forest \x93B\xe4renwald\x94\n0102 hill', 'latin1')],
  ['Windows line ends', Buffer.from(text.replace('\n', '\r\n'))],
  ['old Mac line ends', Buffer.from(text.replace('\n', '\r'))],
  ['decomposed accents and no-break spaces', Buffer.from(text.normalize('NFD').replaceAll(' ', '\u00a0'))],
])('reads %s as the same text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

it('keeps UTF-8 that has one stray byte', () => {
  expect(decodeText(Buffer.concat([Buffer.from(text), Buffer.of(0xe9)]))).toBe(`${text}\ufffd`);
});

it('gives null for binary data', () => {
  expect(decodeText(Uint8Array.from({ length: 256 }, (_, at) => at))).toBeNull();
  expect(decodeText(new Uint8Array(64))).toBeNull();
});
