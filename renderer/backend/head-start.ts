// The build gives this a script of its own, so that the main process answers while the window's code is still loading.
import { findBridge } from './bridge.ts';
import { readOpening } from './opening.ts';

export const bridge = findBridge();
export const opening = readOpening(bridge);
