<script lang="ts">
  import { rowsOf, type Field, type RulesetInfo } from '../../shared/ruleset.ts';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { counted } from '../../shared/words.ts';
  import {
    describeCondition,
    explainItem,
    pickedOf,
    sectionsOf,
    sheetFieldsOf,
    wordField,
    wordRow,
  } from '../characters/sheet.ts';
  import PrintedSection from './PrintedSection.svelte';

  /** The sheet's lists. One with nothing in it is left out. */
  type Props = { ruleset: RulesetInfo; character: CharacterView; withSecrets: boolean };
  let { ruleset, character, withSecrets }: Props = $props();

  type Entry = { label: string; remark?: string; text?: string; plain?: boolean };

  function entriesOf(field: Field): Entry[] {
    const value = character.sheet[field.id] ?? field.default;
    if (field.kind === 'picks') return pickedOf(field, value);
    if (field.kind === 'list') return rowsOf(value).map((row) => ({ label: wordRow(field, row), plain: true }));
    const label = wordField(field, value);
    return label ? [{ label, text: pickedOf(field, value)[0]?.text }] : [];
  }

  const declared = $derived(
    sectionsOf(
      sheetFieldsOf(ruleset, character).filter(({ shown }) => shown === undefined || (shown === 'gm' && withSecrets)),
    ).map(({ title, fields }) => ({ title, entries: fields.flatMap(entriesOf) })),
  );
  const gear = $derived(
    character.items.map((item) => ({
      label: item.count === 1 ? item.name : `${item.name} × ${item.count}`,
      remark: item.equipped ? ruleset.itemKinds.find(({ id }) => id === item.kind)?.equipped : undefined,
      text: explainItem(ruleset, item),
    })),
  );
  const conditions = $derived(
    character.conditions.map((condition) => ({
      ...describeCondition(ruleset, condition),
      remark: condition.rounds === null ? undefined : counted(condition.rounds, 'round'),
    })),
  );
  const lists: { title: string; entries: Entry[] }[] = $derived(
    [...declared, { title: 'Gear', entries: gear }, { title: 'Conditions', entries: conditions }].filter(
      ({ entries }) => entries.length > 0,
    ),
  );
</script>

{#each lists as { title, entries }, list (list)}
  <PrintedSection {title}>
    <ul>
      {#each entries as { label, remark, text, plain }, entry (entry)}
        <li class={{ long: Boolean(text) || plain, plain }}>
          <b>{label}</b>{#if remark}<i>, {remark}</i>{/if}{text ? `. ${text}` : ''}
        </li>
      {/each}
    </ul>
  </PrintedSection>
{/each}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: 24px;
  }

  .plain b {
    font-weight: inherit;
  }

  .long {
    width: 100%;
    padding-left: 12px;
    text-indent: -12px;
  }
</style>
