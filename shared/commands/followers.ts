export const followerCommands = {};
