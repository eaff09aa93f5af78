/** The only two messages between the window and the main process. */
export const CALL = 'sixwatch:call';
export const EVENT = 'sixwatch:event';
