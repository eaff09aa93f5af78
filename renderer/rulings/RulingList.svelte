<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Ruling } from '../../shared/views/rulings.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import { holdingWords } from '../ui/matching.ts';
  import { noting } from './noting.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();
  const backend = useBackend();
  const rulings = live('ruling.list', () => ({}));
  let sought = $state('');
  let search = $state<HTMLInputElement>();

  const fits = $derived(holdingWords(sought));
  const holdsAll = ({ text, actionLabel, onlyWith }: Ruling): boolean => fits(`${text} ${actionLabel} ${onlyWith}`);
  const groups = $derived(
    [...Map.groupBy((rulings.value ?? []).filter(holdsAll), ({ actionLabel }) => actionLabel)].sort(([a], [b]) =>
      a.localeCompare(b),
    ),
  );

  async function remove(id: number): Promise<void> {
    // The button goes with its ruling, and would take the focus with it.
    search?.focus();
    await backend.run('ruling.remove', { id });
  }
</script>

<Dialog title="Rulings" width="38rem" live {onclose}>
  <div class="row">
    <input
      class="grow"
      type="search"
      data-first
      aria-label="Search the rulings"
      placeholder="Search"
      bind:this={search}
      bind:value={sought}
    />
    <Button icon={Gavel} onclick={() => (noting.draft = { action: null })}>New ruling</Button>
  </div>
  {#each groups as [heading, members] (heading)}
    <section>
      <h3>{heading || 'In general'}</h3>
      <ul>
        {#each members as ruling (ruling.id)}
          <li class="row">
            <p class="grow">
              <span class="ruled">{ruling.text}</span>
              <span class="aside">{ruling.onlyWith && `Only with ${ruling.onlyWith} · `}Session {ruling.session}</span>
            </p>
            <Button
              look="quiet"
              small
              icon={Pencil}
              label="Edit: {ruling.text}"
              onclick={() => (noting.draft = { editing: ruling })}
            />
            <Button look="quiet" small icon={Trash} label="Remove: {ruling.text}" onclick={() => remove(ruling.id)} />
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    {#if rulings.value?.length === 0}
      <Empty
        icon={Gavel}
        title="No rulings yet"
        text="When you decide what the rules leave open, press R and type it. It comes back the next time that action does."
      />
    {:else if rulings.value}
      <p class="aside" role="status">No ruling holds “{sought.trim()}”.</p>
    {/if}
  {/each}
</Dialog>

<style>
  h3 {
    border-bottom: 1px solid var(--rule);
    color: var(--accent);
  }

  li {
    align-items: flex-start;
    gap: var(--gap-xs);
    padding-top: var(--gap-s);
  }

  .ruled {
    display: block;
    font: var(--text-l) / 1.3 var(--serif);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
