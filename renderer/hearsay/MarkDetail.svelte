<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { InputOf } from '../../shared/commands/index.ts';
  import { FEATURES } from '../../shared/terrain.ts';
  import type { MarkView } from '../../shared/views/hearsay.ts';
  import { capitalised } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import CellFinder from '../prepared/CellFinder.svelte';
  import { wordCell } from '../prepared/words.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextInput from '../ui/TextInput.svelte';

  let { mark }: { mark: MarkView } = $props();
  const backend = useBackend();
  const screens = useScreens();

  const edit = (change: Omit<InputOf<'mark.edit'>, 'id'>): Promise<unknown> =>
    backend.run('mark.edit', { id: mark.id, ...change });
</script>

<article class="stack" aria-label="Map mark">
  <div class="row">
    <h2 class="grow">{mark.cell ? `${wordCell(mark.cell)}, ${mark.cell.mapName}` : 'Its cell has left the map'}</h2>
    <CellFinder label="Move the mark" onpick={({ mapId, col, row }) => edit({ cell: { mapId, col, row } })} />
    <Button look="quiet" small icon={Trash} onclick={() => backend.run('mark.delete', { id: mark.id })}>Delete</Button>
  </div>
  <div class="pair" {@attach screens.naming('mark', mark.id)}>
    <Labelled label="What their map says">
      <TextInput value={mark.label} oncommit={(label) => edit({ label })} />
    </Labelled>
    <Labelled label="Symbol">
      <select
        value={mark.feature}
        onchange={({ currentTarget }) => edit({ feature: FEATURES[currentTarget.selectedIndex] })}
      >
        {#each FEATURES as feature (feature)}<option value={feature}>{capitalised(feature)}</option>{/each}
      </select>
    </Labelled>
  </div>
  <div class="row">
    <Segmented
      label="Whether it is true"
      options={[
        { id: 'true', label: 'True' },
        { id: 'false', label: 'False' },
      ]}
      value={String(mark.isTrue)}
      onchange={(picked) => edit({ isTrue: picked === 'true' })}
    />
    <span class="grow"></span>
    <label class="row">
      <input type="checkbox" checked={mark.shown} onchange={() => edit({ shown: !mark.shown })} />
      On the players’ map
    </label>
  </div>
  <Labelled label="The truth of it">
    <ProseInput
      lines={3}
      placeholder="For your eyes alone"
      value={mark.secret}
      oncommit={(secret) => edit({ secret })}
    />
  </Labelled>
  <p class="aside">
    The players’ map shows a mark even where they have never been, and draws true and false alike. Only yours tells them
    apart.
  </p>
</article>

<style>
  article {
    width: min(100%, 44rem);
    margin: 0 auto;
    padding: var(--gap-xl);
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 10rem;
    gap: var(--gap-m);
  }
</style>
