<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import SessionPage from './SessionPage.svelte';

  /** `picked` is the session to show; null follows the latest. `above` heads the list, for the screen's own switch. */
  let { picked = $bindable(null), above }: { picked?: number | null; above?: Snippet } = $props();

  const backend = useBackend();
  const listing = live('session.list', () => ({}));
  const sessions = $derived(listing.value?.toReversed() ?? []);
  const chosen = $derived((sessions.find(({ id }) => id === picked) ?? sessions[0])?.id);
  const session = live('session.view', () => (chosen === undefined ? null : { id: chosen }));

  async function start(): Promise<void> {
    await backend.run('session.start', {});
    picked = null;
  }
</script>

<ListAndDetail label="Sessions">
  {#snippet header()}
    {@render above?.()}
    <Button icon={Plus} onclick={start}>Start the next session</Button>
  {/snippet}
  {#snippet list()}
    <ul>
      {#each sessions as { id, name, days }, at (id)}
        <ListItem
          name={name || `Session ${id}`}
          detail={name ? `Session ${id} · ${days}` : days}
          figure={at === 0 ? 'now' : undefined}
          chosen={id === chosen}
          onclick={() => (picked = id)}
        />
      {/each}
    </ul>
  {/snippet}
  <Loaded query={session}>
    {#snippet children(view)}
      {#key view.id}<SessionPage session={view} />{/key}
    {/snippet}
  </Loaded>
</ListAndDetail>
