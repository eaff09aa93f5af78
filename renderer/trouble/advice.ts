import type { TroubleKind } from '../../shared/failure.ts';

export type Way = 'copy' | 'retry' | 'read' | 'restore' | 'find' | 'kept' | 'dismiss';

/** The likeliest way comes first. `mended` stands for "Try again" while the campaign is still open. */
type Advice = { title: string; text: string; ways: Way[]; mended?: string };

export const ADVICE: Record<TroubleKind, Advice> = {
  full: {
    title: 'The disk is full',
    text: 'Your last step was not saved, and all before it is safe. Free some space and take the step again, or carry on in a copy on another disk.',
    ways: ['copy', 'retry'],
    mended: 'I have made room',
  },
  disk: {
    title: 'The disk is in trouble',
    text: 'Your last step was not saved. See that the disk is plugged in and has room, or carry on from another disk.',
    ways: ['copy', 'retry', 'restore'],
  },
  'read-only': {
    title: 'This campaign is read-only',
    text: 'You can look at it and print from it, but nothing can be saved in it. To play, carry on in a copy, or try again once the file can be written to.',
    ways: ['copy', 'read', 'retry'],
    mended: 'Open for play',
  },
  'in-use': {
    title: 'This campaign is in use',
    text: 'Only one program at a time may change a campaign. Close the other and try again, or look without changing anything.',
    ways: ['retry', 'read', 'copy'],
  },
  moved: {
    title: 'The file is not where it was',
    text: 'Your last step was not saved, but Sixwatch still holds all before it. Open the file where it is now, or carry on in a copy of what you see.',
    ways: ['copy', 'find', 'retry', 'restore'],
    mended: 'I have put it back',
  },
  missing: {
    title: 'The file is not where it was',
    text: 'It may have been moved, or be on a disk that is not plugged in.',
    ways: ['kept', 'find', 'retry', 'restore'],
  },
  replaced: {
    title: 'Another program changed this campaign',
    text: 'A synced folder does this when it brings a version from another computer. Your last step was not taken. Look at what the file holds now, and take it again if it still fits.',
    ways: ['dismiss', 'kept', 'restore'],
  },
  damaged: {
    title: 'This file is damaged',
    text: 'Sixwatch leaves it just as it is. If a synced folder is still fetching it, wait and try again. Otherwise go back to a backup, which is restored as a new file.',
    ways: ['restore', 'kept', 'retry'],
  },
  newer: {
    title: 'This campaign needs a newer Sixwatch',
    text: 'The file has been left as it is. Install the latest Sixwatch to open it, or go back to a backup from before it was saved by that one.',
    ways: ['restore', 'kept'],
  },
};
