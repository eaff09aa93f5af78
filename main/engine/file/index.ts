export { headerIn, readRulesetFile, type Base, type Bases, type FileReading, type FileRuleset } from './read.ts';
export { renamedIn, renamesBetween, type Rename } from './rename.ts';
export { CONDITION_ENDS, CONDITION_END_NOTES } from './steps/conditions.ts';
