/** The only two messages between the GM's window and the main process. */
export const CALL = 'sixwatch:call';
export const EVENT = 'sixwatch:event';

/** The only message of the players' window, and it goes one way. */
export const PLAYER_UPDATE = 'sixwatch:player-update';
