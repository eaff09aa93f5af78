<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Printer from '@lucide/svelte/icons/printer';
  import { tick } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';

  /** `name` is the PDF's. */
  let { name, disabled }: { name: string; disabled: boolean } = $props();
  const backend = useBackend();

  async function savePdf(): Promise<void> {
    if (backend.app?.native) {
      const saved = await backend.run('app.savePdf', { name: name.slice(0, 200) });
      if (saved?.path) backend.notice = { tone: 'news', text: `Saved as ${saved.path}` };
      return;
    }
    backend.notice = { tone: 'news', text: 'In the print dialog, pick “Save as PDF” as the destination.' };
    // The dialog stops the page, so the notice must be drawn first.
    await tick();
    requestAnimationFrame(() => setTimeout(() => window.print()));
  }
</script>

<div class="buttons row">
  <Button look="primary" icon={Printer} {disabled} onclick={() => window.print()}>Print</Button>
  <Button icon={FileDown} {disabled} onclick={savePdf}>Save as PDF</Button>
</div>
<Segmented
  label="Paper"
  value={backend.app?.settings.paper ?? 'A4'}
  options={[
    { id: 'A4', label: 'A4' },
    { id: 'Letter', label: 'Letter' },
  ]}
  onchange={(picked) => backend.run('app.settings', { paper: picked })}
/>

<style>
  .buttons :global(button) {
    flex: auto;
  }
</style>
