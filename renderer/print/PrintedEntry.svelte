<script lang="ts">
  import { parseMarks, type Mark } from '../../shared/table-markup.ts';
  import type { Entry } from '../../shared/tables.ts';
  import { folded } from '../../shared/words.ts';

  /** A table's entry, to be rolled by hand: what it links to in italics, and a pick as "(a / b)". */
  let { entry }: { entry: Entry | undefined } = $props();
  const text = $derived(entry?.text ?? '');
  const unnamed = $derived(entry?.creatures.filter(({ name }) => !folded(text).includes(folded(name))) ?? []);
</script>

{#snippet draw(marks: Mark[])}
  {#each marks as mark, index (index)}
    {#if mark.kind === 'pick'}
      ({#each mark.options as option, at (at)}{at > 0 ? ' / ' : ''}{@render draw(option)}{/each})
    {:else if mark.kind === 'link'}
      <i>{@render draw(mark.shown ?? mark.target)}</i>
    {:else}
      {mark.text}
    {/if}
  {/each}
{/snippet}

{@render draw(parseMarks(text))}
{#if unnamed.length > 0}<i>({unnamed.map(({ count, name }) => `${name} × ${count}`).join(', ')})</i>{/if}
