<script lang="ts" generics="Item extends { label: string; help?: string; family?: string }">
  import type { Snippet } from 'svelte';
  import Popover from '../../ui/Popover.svelte';

  /** Things to add. Those with a `family` stand under it in columns, and the others each with their help. */
  type Props = {
    label: string;
    items: Item[];
    trigger: Snippet<[Record<string, unknown>]>;
    onpick: (item: Item) => void;
  };
  let { label, items, trigger, onpick }: Props = $props();
  const families = $derived(Map.groupBy(items, ({ family }) => family ?? ''));

  function pick(item: Item, close: () => void): void {
    close();
    // Once the popover has handed the focus back, so that what is added can take it.
    setTimeout(() => onpick(item));
  }
</script>

<Popover {label} {trigger}>
  {#snippet children(close)}
    <div class={{ columns: families.size > 1 }}>
      {#each families as [family, members] (family)}
        <section>
          {#if family}<h4 class="caption">{family}</h4>{/if}
          {#each members as item (item.label)}
            <button
              type="button"
              class="pickable"
              aria-label={item.label}
              title={family ? item.help : undefined}
              onclick={() => pick(item, close)}
            >
              {item.label}
              {#if !family}<span class="aside">{item.help}</span>{/if}
            </button>
          {/each}
        </section>
      {/each}
    </div>
  {/snippet}
</Popover>

<style>
  .columns {
    width: 22rem;
    columns: 2;
  }

  section {
    break-inside: avoid;
  }

  .columns section {
    padding-bottom: var(--gap-s);
  }

  h4,
  button {
    padding: 0.1rem var(--gap-s);
  }

  button {
    display: block;
    width: 100%;
    font-weight: 550;
  }

  span {
    display: block;
    margin-bottom: 0.15rem;
    font-weight: 400;
  }
</style>
