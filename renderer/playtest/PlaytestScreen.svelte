<script lang="ts">
  import { onMount } from 'svelte';
  import type { InputOf } from '../../shared/commands/index.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import FilePicker from '../ui/FilePicker.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { resultOf } from '../ui/refusal.ts';
  import { uploadOf } from '../ui/upload.ts';
  import { useBench } from './bench.svelte.ts';
  import Lab from './Lab.svelte';
  import OpenMenu from './OpenMenu.svelte';

  const MOST_MEGABYTES = 8;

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
      const upload = resultOf(backend, await uploadOf(file, MOST_MEGABYTES, 'a scenario'));
      const made = upload && (await backend.run('scenario.import', { file: upload }));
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
