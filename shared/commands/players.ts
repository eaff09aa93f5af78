import { z } from 'zod';
import type { PlayerControls, PlayerPreview, PlayerStatus } from '../views/player.ts';
import { app, change, query } from './define.ts';
import { Id, Nothing, Prose, Upload, Word } from './parts.ts';

const On = z.boolean().optional();
const Pixels = z.int().min(0);

export const playerCommands = {
  'players.controls': query<PlayerControls>()(() => Nothing),
  /** By id, each fighter whom the players know by an alias or a letter. */
  'players.names': query<Record<number, string>>()(() => Nothing),
  'players.switch': change()(() => z.strictObject({ clock: On, map: On, order: On, rolls: On, diceBar: On })),
  /** Puts up a text, a picture of the campaign's or from a file, or both. The text is read as a note is. */
  'players.show': change()(() =>
    z.strictObject({
      title: Word.default(''),
      text: Prose.default(''),
      imageId: Id.nullish(),
      upload: Upload.optional(),
    }),
  ),
  'players.takeDown': change()(() => Nothing),
  /** `ids` are characters'. One alias for several is numbered, and an empty one gives the true name back. */
  'players.mask': change()(() =>
    z.strictObject({
      ids: z.array(Id).min(1).max(500),
      seen: z.enum(['waiting', 'shown', 'hidden']).optional(),
      alias: Word.optional(),
    }),
  ),
};

/** None of these is a step, so no undo can lift the blank. */
export const playerWindowCommands = {
  /** A desktop host opens the window itself. The browser host gives the address for one. */
  'players.open': app<{ address: string | null }>()(() => Nothing),
  /** Turns the players' window to full screen, or back. Native hosts only. */
  'players.fullScreen': app()(() => Nothing),
  /** With no `blank`, it changes over. */
  'players.blank': app<{ blank: boolean }>()(() => z.strictObject({ blank: On })),
  'players.status': app<PlayerStatus>()(() => Nothing),
  'players.preview': app<PlayerPreview>()(() =>
    z.strictObject({ versions: z.record(z.string(), z.int()).default({}) }),
  ),
  /** Answers `cutWanted` with a WebP or PNG of a box within the picture. */
  'players.cut': app()(() =>
    z.strictObject({
      key: z.string(),
      base64: z.base64(),
      box: z.strictObject({ left: Pixels, top: Pixels, width: Id, height: Id }),
    }),
  ),
};
