export const awardCommands = {};
