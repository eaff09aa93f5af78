export const thingCommands = {};
