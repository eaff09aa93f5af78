import { parseMarkup, type Part } from '../../../shared/markup/tree.ts';
import type { PlayerShowing, PlayerSwitches } from '../../../shared/views/player.ts';
import type { PlayerScreenRow } from '../../campaign/pace/players.ts';
import type { Records } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';

const ALL_OFF: PlayerSwitches = { clock: false, map: false, order: false, rolls: false, diceBar: false };

export const NOTHING_UP = { title: '', text: '', imageId: null };

export function screenIn(records: Records): PlayerScreenRow & { switches: PlayerSwitches } {
  const stored = records.playerScreen.first();
  return { id: 1, ...NOTHING_UP, ...stored, switches: { ...ALL_OFF, ...stored?.switches } };
}

export function updateScreen(records: Records, change: Partial<PlayerScreenRow>): void {
  if (records.playerScreen.first()) records.playerScreen.update(1, change);
  else records.playerScreen.insert({ ...screenIn(records), ...change });
}

export function isUp({ title, text, imageId }: PlayerScreenRow): boolean {
  return title !== '' || text !== '' || imageId !== null;
}

/** Where a link leads, and what a picture's file is called, may say more than the words that are shown. */
function wordsOnly(parts: Part[]): Part[] {
  return parts.flatMap((part): Part[] => {
    if (part.kind === 'picture') return [];
    if (part.kind === 'link') return [{ kind: 'text', text: part.text }];
    if (part.kind === 'address') return wordsOnly(part.parts);
    return ['parts' in part ? { ...part, parts: wordsOnly(part.parts) } : part];
  });
}

export function playersText(text: string): Part[] {
  return wordsOnly(parseMarkup(text, 'players'));
}

/** A picture that lies under a map is sent only in pieces, as it is uncovered. */
export function mapUnder(records: Records, imageId: number): string | undefined {
  return records.maps.all().find(({ picture }) => picture?.imageId === imageId)?.name;
}

export function dataAddress(type: string, bytes: Buffer): string {
  return `data:${type};base64,${bytes.toString('base64')}`;
}

export function showingOf({ images }: Reading, { title, text, imageId }: PlayerScreenRow): PlayerShowing {
  const image = imageId === null ? undefined : images.get(imageId);
  return { title, text: playersText(text), picture: image ? dataAddress(image.type, image.bytes) : null };
}
