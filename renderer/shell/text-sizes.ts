/** In per cent. */
export const TEXT_SIZES = [100, 110, 125, 150, 175, 200];
