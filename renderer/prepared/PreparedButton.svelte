<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import PreparedDialog from './PreparedDialog.svelte';

  /** On Run: the way to all the prepared encounters, where there are any. `title` is the running fight's. */
  let { title }: { title?: string } = $props();
  const prepared = live('prepared.list', () => ({}));
  let open = $state(false);
</script>

{#if prepared.value?.length}
  <Button look="quiet" icon={BookOpen} label="Prepared encounters" onclick={() => (open = true)} />
{/if}
{#if open}
  <PreparedDialog first={prepared.value?.find(({ name }) => name === title)?.id} onclose={() => (open = false)} />
{/if}
