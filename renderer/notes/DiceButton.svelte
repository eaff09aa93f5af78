<script lang="ts">
  import { numeral } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';

  let { dice, text }: { dice: string; text: string } = $props();
  const backend = useBackend();
  let rolled = $state.raw<{ dice: string; total: number }>();

  async function roll(): Promise<void> {
    const result = await backend.run('dice.roll', { dice });
    if (result) rolled = { dice, total: result.total };
  }
</script>

<button type="button" title="Roll {dice}" data-repeats onclick={roll}>
  {text}<span aria-live="polite">
    {#if rolled?.dice === dice}{#key rolled}<b>&nbsp;= {numeral(rolled.total)}</b>{/key}{/if}
  </span>
</button>

<style>
  button {
    padding: 0 0.3em;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--raised);
    font: 550 0.88em / 1.25 var(--sans);
    white-space: nowrap;
  }

  button:hover {
    border-color: var(--accent);
  }

  b {
    color: var(--accent);
    animation: land 0.3s;
  }

  @keyframes land {
    from {
      opacity: 0;
    }
  }
</style>
