<script lang="ts">
  import type { RulesetInfo } from '../../shared/ruleset.ts';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { counted } from '../../shared/words.ts';
  import { describeCondition, explainItem, pickedOf, wordField } from '../characters/sheet.ts';
  import PrintedSection from './PrintedSection.svelte';

  /** The sheet's lists. One with nothing in it is left out. */
  type Props = { ruleset: RulesetInfo; character: CharacterView };
  let { ruleset, character }: Props = $props();

  type Entry = { label: string; remark?: string; text?: string };

  const basics = $derived(
    ruleset.fields.flatMap((field): Entry[] => {
      const value = character.sheet[field.id];
      const label = field.kind === 'picks' ? null : wordField(field, value);
      return label ? [{ label, text: pickedOf(field, value)[0]?.text }] : [];
    }),
  );
  const picks = $derived(
    ruleset.fields
      .filter((field) => field.kind === 'picks')
      .map((field) => ({ title: field.label, entries: pickedOf(field, character.sheet[field.id]) })),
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
    [
      { title: 'Basics', entries: basics },
      ...picks,
      { title: 'Gear', entries: gear },
      { title: 'Conditions', entries: conditions },
    ].filter(({ entries }) => entries.length > 0),
  );
</script>

{#each lists as { title, entries }, list (list)}
  <PrintedSection {title}>
    <ul>
      {#each entries as { label, remark, text }, entry (entry)}
        <li class={{ long: text }}>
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

  .long {
    width: 100%;
    padding-left: 12px;
    text-indent: -12px;
  }
</style>
