export const chanceCommands = {};
