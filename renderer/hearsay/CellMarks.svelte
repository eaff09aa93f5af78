<script lang="ts">
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';

  /** What the players' map says of a cell. */
  let { mapId, col, row }: PartyPlace = $props();
  const screens = useScreens();
  const book = live('hearsay.view', () => ({}));
  const marks = $derived(
    book.value?.marks.filter(
      ({ cell, shown }) => shown && cell?.mapId === mapId && cell.col === col && cell.row === row,
    ) ?? [],
  );
</script>

{#each marks as { id, label, isTrue, secret } (id)}
  <p class="aside">
    The players’ map has <button type="button" onclick={() => screens.openBooks('hearsay', id)}>{label}</button> here,
    which is <b>{isTrue ? 'true' : 'false'}</b>. {secret}
  </p>
{/each}

<style>
  button {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
