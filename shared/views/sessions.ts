import type { LogLine } from '../log/steps.ts';

export type SessionListing = {
  /** Also its number. */
  id: number;
  /** Empty until the GM gives one. */
  name: string;
  /** The days of the campaign that it covers. */
  days: string;
};

export type SessionView = SessionListing & {
  /** In the GM's markup, with the secrets in a passage of their own. */
  recap: string;
  isEdited: boolean;
  lineCount: number;
};

export type SessionLine = LogLine & { id: number; when: string };

export function sessionTitle({ id, name }: Pick<SessionListing, 'id' | 'name'>): string {
  return name ? `Session ${id}, ${name}` : `Session ${id}`;
}
