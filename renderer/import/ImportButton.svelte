<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Button from '../ui/Button.svelte';
  import { useImporting } from './importing.svelte.ts';

  /** With `into`, the file revises that map, or is a key to merge onto it. */
  type Props = { into?: number; look?: 'plain' | 'primary' | 'quiet' };
  let { into, look }: Props = $props();
  const importing = useImporting();
</script>

<Button {look} icon={FileUp} onclick={() => importing.choose(into)}>
  {into === undefined ? 'Import a map' : 'Revise, or merge a key'}
</Button>
