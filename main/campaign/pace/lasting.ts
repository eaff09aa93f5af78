export const LASTING_STEP = ``;
