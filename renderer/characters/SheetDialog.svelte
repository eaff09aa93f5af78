<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Sheet from './Sheet.svelte';

  type Props = { id: number; onclose: () => void };
  let { id, onclose }: Props = $props();
  const view = live('character.view', () => ({ id }));
  const everyone = live('character.list', () => ({ templates: false }));

  $effect(() => {
    if (view.value === null) onclose();
  });
</script>

<Dialog
  title="Sheet"
  label={view.value ? `Sheet: ${view.value.character.name}` : undefined}
  live
  width="58rem"
  {onclose}
>
  <Loaded query={view}>
    {#snippet children(open)}
      {#if open}
        {#key open.character.id}<Sheet {...open} everyone={everyone.value ?? []} />{/key}
      {/if}
    {/snippet}
  </Loaded>
</Dialog>
