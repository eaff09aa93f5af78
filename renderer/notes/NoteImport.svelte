<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FileChooser from '../ui/FileChooser.svelte';
  import FilePicker from '../ui/FilePicker.svelte';
  import { uploadsOf } from '../ui/folders.ts';

  const backend = useBackend();
  const screens = useScreens();
  let picker = $state<{ choose(): void }>();
  let folderPicker = $state<{ choose(): void }>();
  let report = $state<{ title: string; warnings: string[] } | null>(null);

  const ENDINGS = ['.md', '.markdown', '.txt'];

  async function bringIn(chosen: File[]): Promise<void> {
    const isText = ({ name }: File): boolean => ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
    const { uploads, skipped } = await uploadsOf(chosen.filter(isText));
    // Of a folder's pictures and the like, only the names are wanted.
    const files = [...uploads, ...chosen.filter((file) => !isText(file)).map(({ name }) => ({ name, base64: '' }))];
    const done =
      files.length > 0 ? await backend.run('note.import', { files }) : { ids: [], unchanged: 0, warnings: [] };
    if (!done) return;
    const { ids, unchanged } = done;
    const title = `Brought in ${counted(ids.length, 'note')}${unchanged > 0 ? `; ${unchanged} already here` : ''}`;
    const warnings = [...skipped, ...done.warnings];
    if (warnings.length > 0) report = { title, warnings };
    else backend.notice = { tone: 'news', text: title };
    if (ids[0]) screens.open({ kind: 'note', id: ids[0] });
  }
</script>

<div class="row">
  <span class="aside grow">Import</span>
  <Button small icon={FileUp} title="Import Markdown files" onclick={() => picker?.choose()}>Files</Button>
  <Button small icon={FolderUp} title="Import a folder of Markdown" onclick={() => folderPicker?.choose()}>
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
<FileChooser label="Folder of notes" takes="folder" bind:this={folderPicker} onfiles={bringIn} />

{#if report}
  <Dialog title={report.title} onclose={() => (report = null)}>
    {#each report.warnings as warning, at (at)}<p>{warning}</p>{/each}
  </Dialog>
{/if}
