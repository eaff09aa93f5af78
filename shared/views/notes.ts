export type Note = { id: number; name: string; text: string };

export type NoteListing = { id: number; name: string; opening: string };

/** What a search finds in the party's books. */
export type BookKind = 'party' | 'holding' | 'supply' | 'rumour' | 'handout' | 'mark' | 'case';

/** Whatever a link or a search can lead to. A `character` is a player's, and a `creature` a bestiary entry. */
export type Thing =
  | { kind: 'note' | 'table' | 'creature' | 'npc' | 'character' | 'map' | 'encounter' | 'session' | 'log'; id: number }
  | { kind: BookKind; id: number }
  | { kind: 'cell'; id: number; mapId: number; col: number; row: number };

export type Named = { thing: Thing; name: string };

/** A stretch of text, `marked` where it is what was looked for. */
export type Snippet = { text: string; marked: boolean }[];

/** `where` is a cell's map, or a log line's time. */
export type Found = Named & { where: string; snippet: Snippet };

/**
 * `more`: there are further matches. `reading`: some of the campaign is still to be indexed, so ask again. `partial`:
 * not only the log's older lines, so that the best match may be still to come.
 */
export type SearchView = { found: Found[]; more: boolean; reading: boolean; partial: boolean };

/** What the links of a text lead to, and where dice stand in its runs of plain text. */
export type Marks = {
  links: [target: string, named: Named | null][];
  dice: [run: string, found: { offset: number; length: number; dice: string }[]][];
};

/** `target` is what to write between the brackets. */
export type LinkOffer = Named & { target: string };

export type LogExcerpt = { id: number; when: string; text: string }[];

export type NotesImported = { ids: number[]; unchanged: number; warnings: string[] };

export const LONGEST_NOTE = 1_000_000;
