<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import type { InputOf } from '../../shared/commands/index.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { downloadExported } from '../ui/download.ts';

  type Props = InputOf<'export.file'> & { small?: boolean; look?: 'plain' | 'quiet'; children: Snippet };
  let { what, id, small, look, children }: Props = $props();

  const backend = useBackend();
  let isBusy = $state(false);

  async function save(): Promise<void> {
    isBusy = true;
    const outcome = await backend.read('export.file', { what, id }).finally(() => (isBusy = false));
    if (outcome.kind === 'failed') backend.notice = { tone: 'failure', text: outcome.failure.message };
    if (outcome.kind === 'done') downloadExported(outcome.result);
  }
</script>

<Button {small} {look} icon={Download} disabled={isBusy} onclick={save}>{@render children()}</Button>
