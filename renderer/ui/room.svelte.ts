/** `isNarrow` follows the root's `data-narrow`, for what is not drawn at all in a wide window. */
export const room = $state({ isNarrow: false });
