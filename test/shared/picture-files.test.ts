import { expect, it } from 'vitest';
import { refuseIfCut } from '../../shared/picture-files.ts';

it('refuses a GIF that is cut anywhere before the end of its first frame', () => {
  const gif = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
  const cutTo = (length) => () => refuseIfCut('dot.gif', gif.subarray(0, length), 'GIF');
  for (let length = 6; length < gif.length - 1; length++) expect(cutTo(length)).toThrow('dot.gif is cut short');
  expect(cutTo(gif.length - 1)).not.toThrow();
  expect(cutTo(gif.length)).not.toThrow();
});
