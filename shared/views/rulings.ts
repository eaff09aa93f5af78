import type { LineKind } from '../log/steps.ts';

/** With no `action` it is for any, and with no `onlyWith` for anyone. With neither, it is only kept in the list. */
export type Ruling = {
  id: number;
  text: string;
  action: string | null;
  actionLabel: string;
  onlyWith: string;
  session: number;
};

/** `latest` is the action that was taken last, and the line that tells of it. */
export type RulingSubjects = {
  actions: { id: string; label: string }[];
  latest: { action: string; text: string } | null;
};

/** `round` is the id of the line that opens it. */
export type LogFilter = { fighter?: string; round?: number; kinds?: LineKind[] };

/** What the log can be filtered by. The latest fight comes first. */
export type LogFacets = { fighters: string[]; fights: { title: string; rounds: { id: number; round: number }[] }[] };
