<script lang="ts">
  import type { Part } from '../../shared/markup/tree.ts';
  import '../notes/markdown.css';

  /** Nothing in it can be pressed. */
  let { text }: { text: Part[] } = $props();
</script>

{#snippet draw(parts: Part[])}
  {#each parts as part, at (at)}
    {#if part.kind === 'element'}
      <svelte:element this={part.tag} {...{ start: part.start }} class={part.align}>
        {@render draw(part.parts)}
      </svelte:element>
    {:else if part.kind === 'callout'}
      <div class="callout">{@render draw(part.parts)}</div>
    {:else if part.kind === 'address'}
      {@render draw(part.parts)}
    {:else if part.kind === 'task'}
      {part.done ? '☑ ' : '☐ '}
    {:else if part.kind === 'listing'}
      <pre>{part.text}</pre>
    {:else if part.kind === 'rule'}
      <hr />
    {:else if part.kind === 'break'}
      <br />
    {:else if 'text' in part && part.kind !== 'picture'}
      {part.text}
    {/if}
  {/each}
{/snippet}

<div class="markdown still">{@render draw(text)}</div>
