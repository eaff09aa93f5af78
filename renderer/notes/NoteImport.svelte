<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FilePicker from '../ui/FilePicker.svelte';
  import { chosenFiles } from '../ui/folders.ts';
  import { base64Of } from '../ui/upload.ts';

  const backend = useBackend();
  const screens = useScreens();
  let picker = $state<{ choose(): void }>();
  let folderPicker = $state<HTMLInputElement>();
  let report = $state<{ title: string; warnings: string[] } | null>(null);

  const ENDINGS = ['.md', '.markdown', '.txt'];

  async function bringIn(chosen: File[]): Promise<void> {
    const files = [];
    const unread = [];
    for (const file of chosen) {
      const { name } = file;
      // Of a folder's pictures and the like, only the names are wanted.
      const base64 = ENDINGS.some((ending) => name.toLowerCase().endsWith(ending)) ? await base64Of(file) : '';
      if (base64 === null) unread.push(`${name} could not be read.`);
      else files.push({ name, base64 });
    }
    const done =
      files.length > 0 ? await backend.run('note.import', { files }) : { ids: [], unchanged: 0, warnings: [] };
    if (!done) return;
    const { ids, unchanged } = done;
    const title = `Brought in ${counted(ids.length, 'note')}${unchanged > 0 ? `; ${unchanged} already here` : ''}`;
    const warnings = [...unread, ...done.warnings];
    if (warnings.length > 0) report = { title, warnings };
    else backend.notice = { tone: 'news', text: title };
    if (ids[0]) screens.open({ kind: 'note', id: ids[0] });
  }
</script>

<div class="row">
  <span class="aside grow">Import</span>
  <Button small icon={FileUp} title="Import Markdown files" onclick={() => picker?.choose()}>Files</Button>
  <Button small icon={FolderUp} title="Import a folder of Markdown" onclick={() => folderPicker?.click()}>
    Folder
  </Button>
</div>

<FilePicker
  label="Markdown files"
  invitation="Drop Markdown files to keep them as notes"
  accept={ENDINGS.join()}
  mixed
  bind:this={picker}
  onfiles={bringIn}
/>
<input
  type="file"
  webkitdirectory
  hidden
  aria-label="Folder of notes"
  bind:this={folderPicker}
  onchange={(event) => bringIn(chosenFiles(event.currentTarget))}
/>

{#if report}
  <Dialog title={report.title} onclose={() => (report = null)}>
    {#each report.warnings as warning, at (at)}<p>{warning}</p>{/each}
  </Dialog>
{/if}
