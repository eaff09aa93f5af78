<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Component } from 'svelte';
  import type { RulesetListing } from '../../shared/views/app.ts';
  import type { OwnRuleset, RulesetsView } from '../../shared/views/rulesets.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import { resultOf } from '../ui/refusal.ts';
  import { exportRuleset } from './files.ts';

  type Props = {
    listing: RulesetListing | OwnRuleset;
    rulesets: RulesetsView;
    onstart: (from: 'copy' | 'extension') => void;
  };
  let { listing, rulesets, onstart }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const { id, name, kind, summary } = $derived(listing);
  const own = $derived('fileId' in listing ? listing : null);
  const playable = $derived(own?.playable ?? true);
  const base = $derived([...rulesets.own, ...rulesets.shipped].find((other) => other.id === own?.extends));

  async function download(): Promise<void> {
    const text = resultOf(backend, await backend.read('ruleset.text', own ? { fileId: own.fileId } : { id }));
    if (typeof text === 'string') exportRuleset(id, text);
  }

  async function remove({ fileId, name }: OwnRuleset): Promise<void> {
    if ((await backend.run('ruleset.delete', { fileId })) === undefined) return;
    backend.notice = { tone: 'news', text: `Deleted ${name}. Undo brings it back.` };
  }
</script>

<li class="row" aria-label={name}>
  <div class="grow">
    <p>
      <span class="name">{name}</span>
      {#if base}<span class="aside">adds to {base.name}</span>{/if}
      {#if own?.faulty}<span class="faulty"><TriangleAlert /> Has mistakes</span>{/if}
    </p>
    <p class="summary">{summary}</p>
  </div>
  {#if own}
    <Button
      small
      icon={Pencil}
      onclick={() => (screens.editing = { fileId: own.fileId, tab: own.faulty ? 'text' : 'forms' })}
    >
      Edit
    </Button>
  {/if}
  <span class="standing row">
    {#if playable && id === rulesets.inForce}
      <Check />In force
    {:else if playable}
      <Button small onclick={() => backend.run('ruleset.use', { id })}>Put in force</Button>
    {/if}
  </span>
  <Popover label="More for {name}" align="end">
    {#snippet trigger(props)}<Button {...props} look="quiet" small icon={Ellipsis} label="More for {name}" />{/snippet}
    {#snippet children(close)}
      {#snippet choice(words: string, icon: Component, act: () => unknown)}
        <Button
          look="quiet"
          {icon}
          onclick={() => {
            close();
            act();
          }}
        >
          {words}
        </Button>
      {/snippet}
      <div class="menu">
        {#if playable}{@render choice('Add house rules', Plus, () => onstart('extension'))}{/if}
        {#if kind === 'file'}
          {#if playable}{@render choice('Copy', Copy, () => onstart('copy'))}{/if}
          {@render choice('Export', Download, download)}
        {:else}
          <p class="aside">This game is a program, so it has no file to copy. House rules can add to it.</p>
        {/if}
        {#if own}{@render choice('Delete', Trash, () => remove(own))}{/if}
      </div>
    {/snippet}
  </Popover>
</li>

<style>
  li {
    padding-block: 0.35rem;
  }

  li:not(:last-child) {
    border-bottom: 1px dotted var(--rule);
  }

  .name {
    margin-right: var(--gap-xs);
  }

  .summary {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  .faulty {
    display: inline-flex;
    align-items: center;
    gap: var(--gap-xs);
    margin-left: var(--gap-xs);
    color: var(--harm);
    font-size: var(--text-s);
  }

  .standing {
    justify-content: center;
    gap: var(--gap-xs);
    min-width: 5.5rem;
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 650;
  }

  .standing :global(button) {
    color: var(--ink);
  }

  .menu {
    display: grid;
    width: 13rem;
    margin: calc(var(--gap-xs) * -1);
  }

  .menu :global(button) {
    justify-content: start;
  }

  .menu p {
    padding: var(--gap-xs) var(--gap-m);
  }
</style>
