export const ROSTER_STEP = `ALTER TABLE fights ADD COLUMN arranged TEXT;`;
