<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';

  type Props = { tableId: number; text: string; onclose: () => void };
  let { tableId, text, onclose }: Props = $props();
  const screens = useScreens();
  const here = live('travel.here', () => ({}));
  const history = live('history.view', () => ({}));

  const encounter = $derived(here.value?.encounter);
  const rolled = $derived(encounter?.text === text && encounter.rolled?.tableId === tableId ? encounter.rolled : null);

  // After an undo, the roll may never have been.
  $effect(() => {
    if (history.value?.redo) onclose();
  });
</script>

<div class="row" role="status" aria-label="Result">
  <span class="caption">Rolled {rolled?.total}</span>
  <p class="read-aloud grow scroll">{text}</p>
  {#if rolled && encounter?.status === 'open'}
    <Button small onclick={() => screens.go('Run')}>Meet it on Run</Button>
  {/if}
  <Button look="quiet" small icon={X} label="Hide the result" onclick={onclose} />
</div>

<style>
  div {
    padding: 0.35rem var(--gap-s) 0.35rem var(--gap-m);
    border-radius: var(--radius);
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  .caption {
    color: var(--accent);
  }

  p {
    max-height: 5lh;
  }
</style>
