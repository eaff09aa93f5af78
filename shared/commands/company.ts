export const companyCommands = {};
