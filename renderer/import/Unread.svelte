<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import type { MapPreview } from '../../shared/views/map-import.ts';
  import Button from '../ui/Button.svelte';
  import FileChooser from '../ui/FileChooser.svelte';
  import Problem from '../ui/Problem.svelte';
  import type { Tray } from './tray.svelte.ts';

  /** Whatever could not be read, and the way to supply a tileset or an include. */
  let { tray, preview }: { tray: Tray; preview: MapPreview } = $props();
  let chooser = $state<{ choose(): void }>();
  let wanted: string | undefined;

  function ask(name: string): void {
    wanted = name;
    chooser?.choose();
  }

  function take(files: File[]): void {
    // One file is the one that was asked for, whatever it is now called.
    void tray.add(files, files.length === 1 ? wanted : undefined);
  }
</script>

<FileChooser label="Missing files" takes="several" bind:this={chooser} onfiles={take} />
{#if tray.refusals.length + preview.warnings.length > 0}
  <div class="problems scroll">
    {#each [...tray.refusals, ...preview.warnings] as text, index (index)}<Problem mild {text} />{/each}
  </div>
{/if}
{#if preview.missing.length > 0}
  <div class="row wrap">
    {#each preview.missing.slice(0, 6) as name (name)}
      <Button small icon={FilePlus} onclick={() => ask(name)}>Add {name.split(/[/\\]/).at(-1)?.slice(0, 60)}…</Button>
    {/each}
  </div>
{/if}

<style>
  .problems {
    display: grid;
    flex: none;
    gap: var(--gap-xs);
    max-height: 7rem;
  }
</style>
