import type { NameKind } from '../../shared/rulefile/findings.ts';

/** What the forms and the text editor both know of formulas, for their suggestions. */

export const ON_A_SHEET: NameKind[] = ['field', 'value', 'track', 'condition', 'item'];
/** Those who have a sheet, whose names may follow a dot. */
export const PERSONS = ['target', 'self', 'it'];
export const ROLL_MEMBERS = ['natural', 'lowest', 'highest', 'success'];
/** What a step's `each` can go through. */
export const GROUPS = ['targets', 'foes', 'side', 'party', 'everyone', 'items'];
