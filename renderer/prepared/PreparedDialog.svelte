<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { wordsFor } from '../../shared/markup/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import Markdown from '../notes/Markdown.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import PreparedDanger from './PreparedDanger.svelte';
  import StartButtons from './StartButtons.svelte';
  import { matching, wordCell, wordFoes } from './words.ts';

  /** Any prepared encounter, to read and to start. Those of the party's cell come first. */
  let { first, onclose }: { first?: number; onclose: () => void } = $props();
  const screens = useScreens();
  const prepared = live('prepared.list', () => ({}));
  let filter = $state('');
  let picked = $state<number>();
  const found = $derived(matching(prepared.value ?? [], filter).sort((a, b) => +b.here - +a.here || +a.met - +b.met));
  const chosen = $derived(found.find(({ id }) => id === (picked ?? first)) ?? found[0]);
</script>

<Dialog title="Prepared encounters" width="54rem" live {onclose}>
  <div class="columns panes">
    <div class="stack">
      <input
        data-first
        type="search"
        aria-label="Filter"
        placeholder="Filter by name, foe or cell"
        bind:value={filter}
      />
      <ul class="scroll">
        {#each found as one (one.id)}
          <ListItem
            name={one.name}
            detail={wordFoes(one)}
            figure={[one.here && 'here', one.met && 'met'].filter(Boolean).join(', ')}
            chosen={one === chosen}
            onclick={() => (picked = one.id)}
          />
        {:else}
          {#if filter}<li class="aside">None with those words.</li>{/if}
        {/each}
      </ul>
    </div>
    {#if chosen}
      <article class="stack scroll" aria-label={chosen.name}>
        <header>
          <div class="row">
            <h2 class="grow">{chosen.name}</h2>
            <Button look="quiet" small icon={Pencil} onclick={() => screens.openPrepared(chosen.id)}>Edit</Button>
            <StartButtons encounter={chosen} onstarted={onclose} />
          </div>
          <p class="aside">{chosen.cells.map(wordCell).join(' · ')}</p>
        </header>
        {#if chosen.text}<p class="read-aloud">{wordsFor('gm', chosen.text)}</p>{/if}
        {#if chosen.foes.length > 0}<p class="name">{wordFoes(chosen)}</p>{/if}
        {#if chosen.notes}<Markdown text={chosen.notes} />{/if}
        {#if chosen.foes.length > 0}{#key chosen.id}<PreparedDanger encounter={chosen} />{/key}{/if}
      </article>
    {/if}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: 25rem / 16rem minmax(0, 1fr);
    gap: var(--gap-xl);
  }

  article {
    padding: 3px;
  }

  .read-aloud {
    padding: var(--gap-s) var(--gap-l);
    border-left: 3px double var(--accent);
    background: var(--accent-wash);
  }
</style>
