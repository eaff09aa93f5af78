export const lootCommands = {};
