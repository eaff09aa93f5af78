import type { Ruling } from '../../shared/views/rulings.ts';

/** What a new ruling starts from. With no `action`, it is about the latest. `about` is the log line that prompted it. */
export type Draft = { action?: string | null; about?: string; editing?: Ruling };

/** Which of the dialogs for rulings is up, so that a log line, a reminder and a key can all open the same one. */
export const noting = $state<{ draft: Draft | null; listing: boolean }>({ draft: null, listing: false });
