export const rulingCommands = {};
