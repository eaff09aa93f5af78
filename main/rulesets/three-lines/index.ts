import { minimalD6 } from '../minimal-d6/index.ts';

export const threeLines = { ...minimalD6, info: { ...minimalD6.info, id: 'three-lines' } };
