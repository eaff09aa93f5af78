<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import PreviewDialog from './PreviewDialog.svelte';
  import type { Tray } from './tray.svelte.ts';

  type Props = {
    tray: Tray;
    into: number | null;
    onchoose: () => void;
    ondone: (mapId: number) => void;
    onclose: () => void;
  };
  let { tray, into, onchoose, ondone, onclose }: Props = $props();

  const list = live('map.list', () => ({}));
  const party = live('party.where', () => ({}));
  const found = $derived(tray.chosen);
  const maps = $derived(list.value?.filter(({ isRooms }) => !isRooms));
  /** A key is likelier meant for the map in play than to be a map itself. */
  const likeliest = $derived(
    found?.preview.isKey ? (maps?.find(({ id }) => id === party.value?.mapId) ?? maps?.[0]) : undefined,
  );
  const problems = $derived([...tray.refusals, ...(list.failure ? [list.failure.message] : [])]);
</script>

{#if found && maps && party.value !== undefined}
  {#key found.source.file.name}
    <PreviewDialog {tray} {found} {maps} into={into ?? likeliest?.id ?? null} {onchoose} {ondone} {onclose} />
  {/key}
{:else}
  <Dialog title="Import a map" width="32rem" {onclose}>
    {#if tray.busy || problems.length === 0}
      <p role="status">Reading…</p>
    {:else}
      {#each problems as text (text)}<Problem {text} />{/each}
    {/if}
    {#snippet footer()}
      <Button look="quiet" onclick={onchoose}>Choose other files…</Button>
      <span class="grow"></span>
      <Button onclick={onclose}>Cancel</Button>
      <Button look="primary" disabled>Import</Button>
    {/snippet}
  </Dialog>
{/if}
