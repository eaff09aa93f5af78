import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

/**
 * Drawing a letter sets its font loading, but a canvas is not drawn again when it comes. An effect that calls this
 * runs again then.
 */
export const followFonts = createSubscriber((update) => on(document.fonts, 'loadingdone', update));
