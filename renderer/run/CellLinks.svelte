<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import User from '@lucide/svelte/icons/user';
  import type { LinkView } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { links, onsheet }: { links: LinkView[]; onsheet: (id: number) => void } = $props();
  const backend = useBackend();
</script>

<div class="row wrap" role="group" aria-label="Linked here">
  {#each links as { kind, id, name } (`${kind} ${id}`)}
    {#if kind === 'table'}
      <Button look="quiet" small icon={Dices} title="Roll {name}" onclick={() => backend.run('table.roll', { name })}>
        {name}
      </Button>
    {:else}
      <Button look="quiet" small icon={User} title="Open the sheet of {name}" onclick={() => onsheet(id)}>
        {name}
      </Button>
    {/if}
  {/each}
</div>

<style>
  div {
    flex: none;
    gap: 0 var(--gap-xs);
  }
</style>
