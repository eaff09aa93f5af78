<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Snippet } from 'svelte';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import SessionPage from './SessionPage.svelte';

  /** `picked` is the session to show; null follows the latest. `above` heads the list, for the screen's own switch. */
  let { picked = $bindable(null), above }: { picked?: number | null; above?: Snippet } = $props();

  const screens = useScreens();
  const listing = live('session.list', () => ({}));
  const sessions = $derived(listing.value?.toReversed() ?? []);
  const chosen = $derived((sessions.find(({ id }) => id === picked) ?? sessions[0])?.id);
  const session = live('session.view', () => (chosen === undefined ? null : { id: chosen }));
</script>

<ListAndDetail label="Sessions">
  {#snippet header()}
    {@render above?.()}
    <Button icon={Flag} onclick={() => screens.openBooks('session')}>End the session…</Button>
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
