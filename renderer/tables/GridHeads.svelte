<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import type { Editing } from './editing.svelte.ts';
  import { fieldName, namingColumn, removingColumn, widthOf, type Field } from './sheet.ts';

  let { editing, fields }: { editing: Editing; fields: Field[] } = $props();
  const sheet = $derived(editing.sheet);
  const someOut = $derived(editing.saved.rows.some(({ out }) => out));
</script>

<div class="heads" role="row" aria-rowindex="1">
  {#each fields as field (field)}
    <div class={['head caption', { roll: field === 'roll', named: typeof field === 'number' }]} role="columnheader">
      {#if typeof field === 'number'}
        <DraftInput
          class="quiet"
          label="Heading of column {field + 1}"
          placeholder={fieldName(sheet, field)}
          value={editing.saved.columns[field] ?? ''}
          oncommit={(name: string) => editing.attempt(namingColumn(field, name))}
        />
        {#if widthOf(sheet) > 1}
          <Button
            look="quiet"
            small
            icon={X}
            label="Delete the column {fieldName(sheet, field)}"
            onclick={() => editing.apply(removingColumn(field))}
          />
        {/if}
      {:else}
        {fieldName(sheet, field)}
      {/if}
    </div>
  {/each}
  <div class="head caption chance" role="columnheader">{someOut ? 'Chance now' : 'Chance'}</div>
</div>

<style>
  .heads {
    position: sticky;
    top: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: var(--grid-columns);
    border-bottom: 1px solid var(--rule-strong);
    background: var(--page);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding-inline: var(--gap-s);
  }

  .roll {
    justify-content: center;
    padding: 0;
  }

  .named {
    padding: 0;
  }

  .named :global(input) {
    flex: 1;
    width: 0;
    outline-offset: -2px;
    letter-spacing: inherit;
    text-overflow: ellipsis;
  }

  .named :global(input:not(:focus)) {
    text-transform: uppercase;
  }

  .named :global(.refusal) {
    font-weight: normal;
    letter-spacing: normal;
    text-transform: none;
  }

  .named:not(:hover, :focus-within) :global(button) {
    opacity: 0;
  }

  .chance {
    position: sticky;
    right: 0;
    justify-content: flex-end;
    padding-left: 0;
    text-align: right;
    background: var(--page);
  }
</style>
