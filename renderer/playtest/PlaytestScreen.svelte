<script lang="ts">
  import { onMount } from 'svelte';
  import type { InputOf } from '../../shared/commands/index.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import FilePicker from '../ui/FilePicker.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { resultOf } from '../ui/refusal.ts';
  import { base64Of } from '../ui/upload.ts';
  import { useBench } from './bench.svelte.ts';
  import Lab from './Lab.svelte';
  import OpenMenu from './OpenMenu.svelte';

  const backend = useBackend();
  const screens = useScreens();
  const bench = useBench();
  const offered = live('scenario.sources', () => ({}));
  const list = live('scenario.list', () => ({}));
  const saved = $derived(list.value ?? []);
  let picker = $state<{ choose(): void }>();

  async function start(from: InputOf<'scenario.start'>): Promise<void> {
    const begun = resultOf(backend, await backend.read('scenario.start', from));
    if (begun) bench.open({ id: null, ...begun });
  }

  async function bringIn(files: File[]): Promise<void> {
    for (const file of files) {
      const base64 = await base64Of(file);
      if (base64 === null) backend.notice = { tone: 'failure', text: `${file.name} cannot be read.` };
      const made = base64 === null ? null : await backend.run('scenario.import', { file: { name: file.name, base64 } });
      if (!made) return;
      bench.open(made);
    }
  }

  /** Whoever sends the GM here may have a prepared encounter in mind. */
  async function arrive(): Promise<void> {
    if (screens.focus !== null) {
      bench.question = 'run';
      await start({ from: 'prepared', id: screens.focus });
    }
    if (!bench.draft || (screens.focus === null && bench.isBare)) await start({ from: 'party' });
  }

  onMount(() => void arrive());
</script>

<Loaded query={offered}>
  {#snippet children(sources)}
    {#if bench.draft}
      <Lab draft={bench.draft} {sources} {saved}>
        {#snippet opener()}<OpenMenu {sources} {saved} onstart={start} onimport={() => picker?.choose()} />{/snippet}
      </Lab>
    {/if}
  {/snippet}
</Loaded>

<FilePicker
  label="Scenario file"
  invitation="Drop a scenario to open it"
  accept=".yaml,.yml,.json"
  onfiles={bringIn}
  bind:this={picker}
/>
