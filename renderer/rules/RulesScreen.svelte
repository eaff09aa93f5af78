<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import FilePicker from '../ui/FilePicker.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Problem from '../ui/Problem.svelte';
  import { importRuleset } from './files.ts';
  import RuleBook, { type Page } from './RuleBook.svelte';

  const backend = useBackend();
  const screens = useScreens();
  const list = live('ruleset.list', () => ({}));
  let picker = $state<{ choose(): void }>();
  let page = $state<Page>(screens.editing ? 'rulesets' : 'reference');

  // An undo can take the open file away, and a redo bring it back.
  const open = $derived(list.value?.own.find(({ fileId }) => fileId === screens.editing?.fileId));

  async function importAll(files: File[]): Promise<void> {
    for (const file of files) {
      const fileId = await importRuleset(backend, file);
      if (fileId === undefined) return;
      page = 'rulesets';
      screens.editing = { fileId, tab: 'text' };
    }
  }
</script>

<FilePicker
  label="Ruleset files"
  invitation="Drop a ruleset file to import it"
  accept=".yaml,.yml,.json,.txt"
  bind:this={picker}
  onfiles={importAll}
/>

<Loaded query={list}>
  {#snippet children(rulesets)}
    {#if open}
      <!-- The editor and its libraries are most of a megabyte, which an evening's play never needs. -->
      {#await import('./editor/RulesetEditor.svelte') then { default: RulesetEditor }}
        {#key open.fileId}<RulesetEditor file={open} {rulesets} />{/key}
      {:catch}
        <div><Problem text="The editor could not be loaded. Start Sixwatch again: your rules are saved." /></div>
      {/await}
    {:else}
      <RuleBook {rulesets} bind:page onimport={() => picker?.choose()} />
    {/if}
  {/snippet}
</Loaded>
