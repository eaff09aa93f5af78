<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from './Button.svelte';
  import { download } from './download.ts';

  let { look = 'plain', small = false }: { look?: 'plain' | 'quiet'; small?: boolean } = $props();
  const backend = useBackend();

  async function save(): Promise<void> {
    const log = await backend.run('app.errorLog', {});
    if (log) download('Sixwatch errors.txt', new Blob([log.text], { type: 'text/plain' }));
  }
</script>

<Button {look} {small} icon={FileText} onclick={save}>Save the error log</Button>
