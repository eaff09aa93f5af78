export const labCommands = {};
