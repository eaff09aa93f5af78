<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import { live } from '../backend/live.svelte.ts';
  import { bearingOn, type AtHand } from './bearing.ts';
  import { noting } from './noting.svelte.ts';

  let { move }: { move: AtHand } = $props();
  const rulings = live('ruling.list', () => ({}));
  const shown = $derived(bearingOn(rulings.value ?? [], move));
</script>

<!-- Under the action's button, which then stays where it is as rulings come and go. -->
{#if shown.length > 0}
  <div class="rulings" role="note" aria-label="Your rulings">
    <Gavel />
    <ul>
      {#each shown as ruling (ruling.id)}
        <li>
          <button title="Edit this ruling" onclick={() => (noting.draft = { editing: ruling })}>
            <span class="caption">{ruling.onlyWith || 'You ruled'}</span>
            {ruling.text}
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .rulings {
    display: flex;
    gap: var(--gap-s);
    padding: var(--gap-xs) var(--gap-s);
    border-left: 2px solid var(--accent);
    background: var(--accent-wash);
  }

  .rulings > :global(svg) {
    margin-top: 0.3em;
    color: var(--accent);
  }

  button {
    font: var(--text-l) / 1.3 var(--serif);
    text-align: left;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  button:hover {
    color: var(--accent);
  }

  .caption {
    margin-right: var(--gap-xs);
    color: var(--ink-soft);
  }
</style>
