export const rosterCommands = {};
