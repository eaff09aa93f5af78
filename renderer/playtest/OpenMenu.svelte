<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Upload from '@lucide/svelte/icons/upload';
  import type { InputOf } from '../../shared/commands/index.ts';
  import type { SavedScenario, SetupSources } from '../../shared/views/scenarios.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import MenuOption from '../characters/MenuOption.svelte';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import { useBench } from './bench.svelte.ts';
  import { wordSides } from './words.ts';

  type Props = {
    sources: SetupSources;
    saved: SavedScenario[];
    onstart: (from: InputOf<'scenario.start'>) => void;
    onimport: () => void;
  };
  let { sources, saved, onstart, onimport }: Props = $props();
  const backend = useBackend();
  const bench = useBench();
</script>

<Popover label="Open a scenario">
  {#snippet trigger(props)}<Button {...props} small icon={FolderOpen}>Open</Button>{/snippet}
  {#snippet children(close)}
    <section aria-label="Begin from">
      <h3 class="caption">Begin from</h3>
      <ul>
        {#if bench.setAside}
          <MenuOption
            label={bench.setAside.name}
            text="as you left it, unsaved"
            onpick={() => bench.takeBack()}
            {close}
          />
        {/if}
        <MenuOption
          label="The party"
          text="against foes that you pick"
          onpick={() => onstart({ from: 'party' })}
          {close}
        />
        {#if sources.fight !== null}
          <MenuOption
            label="The running fight"
            text={sources.fight}
            onpick={() => onstart({ from: 'fight' })}
            {close}
          />
        {/if}
      </ul>
    </section>
    {#if saved.length > 0}
      <section aria-label="Saved scenarios">
        <h3 class="caption">Saved scenarios</h3>
        {#each saved as one (one.id)}
          <div class="row">
            <ul class="grow">
              <MenuOption label={one.name} text={wordSides(one.setup)} onpick={() => bench.open(one)} {close} />
            </ul>
            <Button
              look="quiet"
              small
              icon={Trash}
              label="Delete {one.name}"
              onclick={() => backend.run('scenario.delete', { id: one.id })}
            />
          </div>
        {/each}
      </section>
    {/if}
    {#if sources.prepared.length > 0}
      <section aria-label="Prepared encounters">
        <h3 class="caption">Prepared encounters</h3>
        <ul>
          {#each sources.prepared as { id, name } (id)}
            <MenuOption label={name} onpick={() => onstart({ from: 'prepared', id })} {close} />
          {/each}
        </ul>
      </section>
    {/if}
    <Button
      small
      icon={Upload}
      onclick={() => {
        close();
        onimport();
      }}
    >
      Import a scenario file
    </Button>
  {/snippet}
</Popover>

<style>
  h3 {
    padding: 0 var(--gap-s) 0.15rem;
  }
</style>
