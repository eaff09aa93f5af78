export const partyCommands = {};
