<script lang="ts">
  import type { MapListing } from '../../shared/views/maps.ts';
  import { folded } from '../../shared/words.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import type { Draft } from './draft.svelte.ts';

  type Props = { draft: Draft; maps: MapListing[]; isKey: boolean; usualName: string };
  let { draft, maps, isKey, usualName }: Props = $props();
  const namesake = $derived(maps.findLast(({ name }) => folded(name) === folded(draft.name)));
</script>

{#if maps.length > 0}
  <Labelled label="Bring it in as">
    <select aria-label="Bring it in as" bind:value={draft.into}>
      <option value={null}>A new map</option>
      {#each maps as { id, name } (id)}<option value={id}>{isKey ? 'A key to' : 'A revision of'} {name}</option>{/each}
    </select>
  </Labelled>
{/if}
{#if draft.into === null}
  <Labelled label="Name">
    <input class="name" maxlength="200" placeholder={usualName} bind:value={draft.name} />
  </Labelled>
  {#if namesake && !isKey}
    <p class="row aside">
      <span class="grow">You have a map of this name.</span>
      <Button small onclick={() => (draft.into = namesake.id)}>Revise it instead</Button>
    </p>
  {/if}
{/if}
