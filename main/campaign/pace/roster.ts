export const ROSTER_STEP = ``;
