<script lang="ts">
  import type { InputOf } from '../../shared/commands/index.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import FoundLine from './FoundLine.svelte';

  /** Draws nothing where nothing links here. */
  let { to }: InputOf<'markup.backlinks'> = $props();
  const screens = useScreens();
  const links = live('markup.backlinks', () => ({ to }));
</script>

{#if links.value?.length}
  <section aria-label="Linked from">
    <h3 class="caption">Linked from</h3>
    <ul>
      {#each links.value as found (`${found.thing.kind} ${found.thing.id}`)}
        <li>
          <button type="button" class="pickable" onclick={() => screens.open(found.thing)}>
            <FoundLine {found} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    min-width: 0;
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }

  ul {
    margin: var(--gap-xs) calc(-1 * var(--gap-xs)) 0;
  }

  button {
    width: 100%;
    padding: var(--gap-xs);
  }
</style>
