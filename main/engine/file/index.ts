export { headerIn, readRulesetFile, type Base, type FileReading } from './read.ts';
export { renamedIn, renamesBetween, type Rename } from './rename.ts';
export { CONDITION_ENDS, CONDITION_END_NOTES } from './steps/conditions.ts';
