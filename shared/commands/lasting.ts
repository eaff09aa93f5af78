export const lastingCommands = {};
