<script lang="ts">
  import type { Display } from '../../shared/display.ts';
  import type { Field, RulesetInfo } from '../../shared/ruleset.ts';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { sectionsOf, sheetFieldsOf } from '../characters/sheet.ts';
  import BlankField from './BlankField.svelte';
  import Leaf from './Leaf.svelte';
  import PrintedDisplay from './PrintedDisplay.svelte';
  import PrintedSection from './PrintedSection.svelte';
  import RuledLines from './RuledLines.svelte';

  /** Has the parts that `model` has, and none of its values. */
  let { ruleset, model, ownPage }: { ruleset: RulesetInfo; model: CharacterView; ownPage: boolean } = $props();

  const fields = $derived(sheetFieldsOf(ruleset, model).filter(({ shown }) => shown !== 'gm'));
  const isAsked = (label: string): boolean =>
    [...fields, ...model.tracks].some((other) => label === other.label || label.startsWith(`${other.label} (`));
  /** Shared out between the lists, to keep the sheet to a page. */
  const lines = $derived(fields.filter(({ kind }) => kind === 'list').length > 2 ? 3 : 5);
  const optionsOf = (field: Field): string => (field.kind === 'picks' ? field.options.map(({ id }) => id).join() : '');
  /** The same boxes three times over, as for immunities and the like, would take the room of the gear. */
  const isTerse = (field: Field): boolean => fields.filter((other) => optionsOf(other) === optionsOf(field)).length > 2;

  /** The others only repeat what the fields hold. */
  function emptied(display: Display): Display[] {
    if (display.kind === 'body') return [{ ...display, parts: display.parts.map((part) => ({ ...part, marks: [] })) }];
    if (display.kind === 'list' && display.room && !isAsked(display.label)) return [{ ...display, entries: [] }];
    if (display.kind !== 'ladder') return [];
    return [{ ...display, rows: display.rows.map(({ label }) => ({ label, at: null })) }];
  }
</script>

<Leaf name="Blank sheet" {ownPage} fills>
  <div class="head">
    <header class="label"><span>Name</span><span>Player</span><span>{ruleset.name}</span></header>
    <div class="figures">
      {#each model.tracks as { id, label, max } (id)}
        <div class="track"><span class="label">{label}</span><span class="box">{max === null ? '' : '/'}</span></div>
      {/each}
      {#each model.stats.filter(({ label }) => !isAsked(label)) as { id, label } (id)}
        <div><span class="label">{label}</span><span class="box"></span></div>
      {/each}
    </div>
  </div>
  <PrintedSection title="Look"><RuledLines least={lines > 3 ? 2 : 1} /></PrintedSection>
  {#each sectionsOf(fields) as section, index (index)}
    <PrintedSection title={section.title}>
      <div class="fields">
        {#each section.fields as field (field.id)}<BlankField {field} {lines} isTerse={isTerse(field)} />{/each}
      </div>
    </PrintedSection>
  {/each}
  {#each model.displays.flatMap(emptied) as display, index (index)}
    <PrintedSection title={display.label}><PrintedDisplay {display} /></PrintedSection>
  {/each}
  <PrintedSection title="Gear"><RuledLines least={lines} /></PrintedSection>
  <PrintedSection title="Notes"><RuledLines least={1} /></PrintedSection>
</Leaf>

<style>
  .head {
    break-inside: avoid;
  }

  header {
    display: grid;
    grid-template-columns: 3fr 2fr auto;
    padding: 24px 0 2px;
    border-bottom: 3px solid;
  }

  .figures,
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
  }

  .figures {
    align-items: end;
    column-gap: 10px;
    margin-block: 8px 4px;
  }

  .figures > div {
    min-width: 48px;
  }

  .figures > .track {
    min-width: 88px;
  }

  .box {
    display: block;
    height: 34px;
    border: 1px solid;
    border-radius: 4px;
    font-size: 20px;
    line-height: 32px;
    text-align: center;
  }

  .fields {
    break-inside: avoid;
  }
</style>
