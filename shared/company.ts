export const PRESENCES = ['present', 'away', 'left', 'retired', 'dead'] as const;

/** `left` is at a cell. Only those present fight, use supplies and earn awards. */
export type Presence = (typeof PRESENCES)[number];
