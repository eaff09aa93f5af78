export const hearsayCommands = {};
