export const RULING_STEP = ``;
