<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import PreparedDialog from './PreparedDialog.svelte';
  import StartButtons from './StartButtons.svelte';
  import { wordFoes } from './words.ts';

  /** On Run: the encounters that are prepared for the party's cell. */
  const prepared = live('prepared.list', () => ({}));
  const offered = $derived((prepared.value ?? []).filter(({ here }) => here).sort((a, b) => +a.met - +b.met));
  let reading = $state<number | null>(null);
</script>

{#if offered.length > 0}
  <ul class="scroll" aria-label="Prepared here">
    {#each offered as encounter (encounter.id)}
      <li class={['row', { met: encounter.met }]}>
        <button type="button" class="grow" title="Read it" onclick={() => (reading = encounter.id)}>
          {#if encounter.met}
            <span class="aside clip"><strong>Met:</strong> {encounter.name}</span>
          {:else}
            <span class="name clip">{encounter.name}</span>
            <span class="aside clip">{wordFoes(encounter)}</span>
          {/if}
        </button>
        {#if !encounter.met}<StartButtons {encounter} />{/if}
      </li>
    {/each}
  </ul>
{/if}

{#if reading !== null}<PreparedDialog first={reading} onclose={() => (reading = null)} />{/if}

<style>
  ul {
    flex: none;
    max-height: 6.5rem;
  }

  li {
    gap: var(--gap-xs);
  }

  li:not(.met) {
    padding: var(--gap-xs) var(--gap-s);
    border-left: 3px double var(--accent);
    background: var(--accent-wash);
  }

  button {
    text-align: left;
  }

  button:hover span {
    color: var(--accent);
  }

  .clip {
    display: block;
    line-height: 1.2;
  }
</style>
