import { parseDice } from '../../dice/index.ts';
import { rememberedByText } from '../remembered.ts';

/** Rules roll the same few expressions again and again. */
export const parsed = rememberedByText(parseDice);
