export const PLAYER_STEP = ``;
