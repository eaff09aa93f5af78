export { default as Map } from '../atlas/MapScreen.svelte';
export { default as Notes } from '../notes/NotesScreen.svelte';
export { default as Odds } from '../odds/OddsScreen.svelte';
export { default as Party } from '../party/PartyPages.svelte';
export { default as Playtest } from '../playtest/PlaytestScreen.svelte';
export { default as Bestiary } from '../prepared/BestiaryTabs.svelte';
export { default as Print } from '../print/PrintScreen.svelte';
export { default as Rules } from '../rules/RulesScreen.svelte';
export { default as Tables } from '../tables/TablesScreen.svelte';

export { default as CreatureImportDialog } from '../bestiary/CreatureImportDialog.svelte';
export { default as Arriving } from '../import/Arriving.svelte';
export { default as TableImportDialog } from '../tables/TableImportDialog.svelte';
