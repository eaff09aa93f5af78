<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Printer from '@lucide/svelte/icons/printer';
  import { tick, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { GROUP_WORDS } from '../characters/sheet.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Pages from './Pages.svelte';
  import PrintedSheet from './PrintedSheet.svelte';
  import TickGroup from './TickGroup.svelte';

  /** `focus` is ticked to begin with; without it, the NPCs are. */
  type Props = { everyone: CharacterView[]; focus: number | null };
  let { everyone, focus }: Props = $props();
  const backend = useBackend();
  const campaign = useCampaign();

  const groups = $derived(
    (['npc', 'pc', 'template'] as const)
      .map((role) => ({ title: GROUP_WORDS[role], members: everyone.filter((character) => character.role === role) }))
      .filter(({ members }) => members.length > 0),
  );
  const ticked = new SvelteSet(
    untrack(() => everyone.filter(({ id, role }) => (focus === null ? role === 'npc' : id === focus))).map(
      ({ id }) => id,
    ),
  );
  const chosen = $derived(groups.flatMap(({ members }) => members.filter(({ id }) => ticked.has(id))));

  const paper = $derived(backend.app?.settings.paper ?? 'A4');
  let layout = $state<'apart' | 'flowing'>('apart');
  let withNotes = $state(true);
  let zoom = $state<'whole' | 'full'>('whole');
  let pages = $state(1);

  async function savePdf(): Promise<void> {
    if (backend.app?.native) {
      const only = chosen.length === 1 ? chosen[0] : undefined;
      const saved = await backend.run('app.savePdf', { name: (only ?? campaign()).name });
      if (saved?.path) backend.notice = { tone: 'news', text: `Saved as ${saved.path}` };
      return;
    }
    backend.notice = { tone: 'news', text: 'In the print dialog, pick “Save as PDF” as the destination.' };
    // The dialog stops the page, so the notice must be drawn first.
    await tick();
    requestAnimationFrame(() => setTimeout(() => window.print()));
  }
</script>

<ListAndDetail label="What to print">
  {#snippet header()}
    <div class="buttons row">
      <Button look="primary" icon={Printer} disabled={chosen.length === 0} onclick={() => window.print()}>Print</Button>
      <Button icon={FileDown} disabled={chosen.length === 0} onclick={savePdf}>Save as PDF</Button>
    </div>
    <Segmented
      label="Paper"
      value={paper}
      options={[
        { id: 'A4', label: 'A4' },
        { id: 'Letter', label: 'Letter' },
      ]}
      onchange={(picked) => backend.run('app.settings', { paper: picked })}
    />
    <Segmented
      label="Layout"
      value={layout}
      options={[
        { id: 'apart', label: 'One sheet a page' },
        { id: 'flowing', label: 'Flowing on' },
      ]}
      onchange={(picked) => (layout = picked)}
    />
    <label class="notes row"><input type="checkbox" bind:checked={withNotes} /> With the GM’s notes</label>
  {/snippet}
  {#snippet list()}
    {#each groups as { title, members } (title)}<TickGroup {title} {members} {ticked} />{/each}
  {/snippet}

  {#if chosen.length === 0}
    <Empty
      icon={ListChecks}
      title="Tick whom to print"
      text="Their sheets appear here, page by page, as they will print."
    />
  {:else}
    <div class="bar row">
      <p class="grow" aria-live="polite">{counted(chosen.length, 'sheet')} on {counted(pages, 'page')}</p>
      <Segmented
        label="Preview"
        value={zoom}
        options={[
          { id: 'whole', label: 'Whole pages' },
          { id: 'full', label: 'Full size' },
        ]}
        onchange={(picked) => (zoom = picked)}
      />
    </div>
    <Pages {paper} {zoom} bind:count={pages}>
      {#each chosen as character (character.id)}
        <PrintedSheet ruleset={campaign().ruleset} {character} ownPage={layout === 'apart'} {withNotes} />
      {/each}
    </Pages>
  {/if}
</ListAndDetail>

<style>
  .buttons :global(button) {
    flex: auto;
  }

  .notes {
    padding-inline: var(--gap-xs);
    cursor: pointer;
  }

  .bar {
    padding: var(--gap-xs) var(--gap-m) var(--gap-xs) var(--gap-l);
    border-bottom: 1px solid var(--rule);
    color: var(--ink-soft);
  }

  @media print {
    .bar {
      display: none;
    }
  }
</style>
