<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import type { InputOf } from '../../shared/commands/index.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { saveFile } from '../ui/download.ts';

  type Props = InputOf<'export.file'> & { small?: boolean; look?: 'plain' | 'quiet'; children: Snippet };
  let { what, id, small, look, children }: Props = $props();

  const backend = useBackend();
  let isBusy = $state(false);

  async function save(): Promise<void> {
    isBusy = true;
    await saveFile(backend, backend.read('export.file', { what, id })).finally(() => (isBusy = false));
  }
</script>

<Button {small} {look} icon={Download} disabled={isBusy} onclick={save}>{@render children()}</Button>
