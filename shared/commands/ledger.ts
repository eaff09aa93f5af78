export const ledgerCommands = {};
