import { crc32, deflateSync } from 'node:zlib';

export const upload = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') });

/** One grey pixel, under a header that claims the given size. */
export function png(grey, [width, height] = [1, 1]) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.from([0, grey]))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const picture = (grey) => upload('scan.png', png(grey));

export const pictureLay = (name, col, row) => ({
  name,
  grid: { shape: 'hex-flat', shift: 'even' },
  naming: { style: 'digits' },
  extent: { from: { col: 1, row: 1 }, to: { col, row } },
  toMap: [1, 0, 0, 1, 0, 0],
  ground: 'plains',
  tint: 0.3,
});
