import type { followerCommands } from '../../../shared/commands/followers.ts';
import type { Handlers, Reads } from '../context.ts';

export const followerHandlers: Handlers<typeof followerCommands> = {};

export const followerReads: Reads = {};
