export const supplyCommands = {};
