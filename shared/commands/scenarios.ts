export const scenarioCommands = {};
