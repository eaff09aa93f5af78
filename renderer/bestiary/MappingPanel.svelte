<script lang="ts">
  import { COLUMN_FIELDS } from '../../shared/creatures.ts';
  import type { CreaturePreview } from '../../shared/views/creatures.ts';
  import Segmented from '../ui/Segmented.svelte';
  import type { Draft } from './draft.svelte.ts';

  let { preview, draft }: { preview: CreaturePreview; draft: Draft } = $props();
  const { format, descending, columns, mapping, creatures } = $derived(preview);

  let chosen = $state<'fields' | 'columns' | null>(null);
  const tab = $derived(columns ? (chosen ?? (creatures.length === 0 ? 'columns' : 'fields')) : 'fields');
  const READINGS = Object.entries(COLUMN_FIELDS).map(([id, label]) => ({ id, label }));

  function readColumn(header: string, field: string): void {
    chosen = 'columns';
    draft.readColumn(header, field, columns ?? []);
  }
</script>

{#snippet line(
  label: string,
  example: string,
  value: string,
  options: { id: string; label: string }[],
  onchange: (id: string) => void,
)}
  <label class="line">
    <span class="clip" title="{label} {example}">{label} <span class="aside">{example}</span></span>
    <select
      class={{ unmapped: value === '' }}
      aria-label={label}
      {value}
      onchange={({ currentTarget }) => onchange(currentTarget.value)}
    >
      <option value="">Keep as text</option>
      {#each options as option (option.id)}<option value={option.id}>{option.label}</option>{/each}
    </select>
  </label>
{/snippet}

<section class="stack" aria-label="Mapping">
  <p class="aside">Read as: {format}</p>
  {#if descending !== null}
    <div class="row">
      <span class="grow">The source’s AC is</span>
      <Segmented
        label="The source’s AC is"
        value={descending ? 'down' : 'up'}
        options={[
          { id: 'up', label: 'Ascending' },
          { id: 'down', label: 'Descending' },
        ]}
        onchange={(way) => (draft.descending = way === 'down')}
      />
    </div>
  {/if}
  {#if columns}
    <Segmented
      label="What to map"
      value={tab}
      options={[
        { id: 'columns', label: 'The file’s columns' },
        { id: 'fields', label: 'The sheet’s fields' },
      ]}
      onchange={(id) => (chosen = id)}
    />
  {/if}
  <div class="lines scroll">
    <div class="line caption" aria-hidden="true">
      <span>{tab === 'columns' ? 'Column' : 'In the stat block'}</span>
      <span>{tab === 'columns' ? 'Is read as' : 'Goes to'}</span>
    </div>
    {#if tab === 'columns'}
      {#each columns ?? [] as { header, field }, at (at)}
        {@render line(header, '', field ?? '', READINGS, (id) => readColumn(header, id))}
      {/each}
    {:else}
      {#each mapping as { part, label, example, target, targets } (part)}
        {@render line(label, example, target, targets, (id) => (draft.mapping = { ...draft.mapping, [part]: id }))}
      {/each}
    {/if}
  </div>
</section>

<style>
  section {
    gap: var(--gap-s);
    padding-left: var(--gap-l);
    border-left: 1px solid var(--rule);
  }

  .line {
    --control: 1.6rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 10rem;
    align-items: center;
    gap: var(--gap-s);
    padding: 2px 3px 2px 0;
  }

  select {
    padding-block: 0;
    font-size: var(--text-s);
  }

  .unmapped {
    border-color: var(--rule);
    background: var(--page);
    color: var(--ink-faint);
  }
</style>
