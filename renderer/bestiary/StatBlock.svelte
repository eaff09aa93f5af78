<script lang="ts">
  import type { PreviewedCreature } from '../../shared/views/creatures.ts';
  import Segmented from '../ui/Segmented.svelte';
  import type { Draft } from './draft.svelte.ts';

  let { creature, at, draft }: { creature: PreviewedCreature; at: number; draft: Draft } = $props();
  const { name, title, figures, filled, kept, match } = $derived(creature);
</script>

<article class="stack" aria-label={name}>
  <header class="row wrap">
    <h2>{name}</h2>
    <span class="title">{title}</span>
  </header>
  {#if match}
    <div class="match row">
      <p class="aside grow">
        The bestiary has {match.name}.
        {match.same ? 'An update would change nothing.' : 'An update keeps your notes, and all links to it.'}
      </p>
      <Segmented
        label="What to do with {name}"
        value={draft.updates(creature, at) ? 'update' : 'add'}
        options={[
          { id: 'update', label: 'Update it' },
          { id: 'add', label: 'Keep both' },
        ]}
        onchange={(fate) => (draft.updating = { ...draft.updating, [at]: fate === 'update' })}
      />
    </div>
  {/if}
  {#if figures.length > 0}
    <dl class="figures row wrap" aria-label="In a fight">
      {#each figures as { label, text }, place (place)}
        <div>
          <dt class="caption">{label}</dt>
          <dd class="name">{text}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  <section aria-label="On the sheet">
    <h3 class="caption">On the sheet</h3>
    <p class="filled">
      {#each filled as { label, text, estimated }, place (place)}
        <span>
          <b>{label}</b>
          {text}{#if estimated}&nbsp;<i class="aside">estimated</i>{/if}
        </span>
      {:else}
        <span class="aside">No field takes any of it. Choose where its parts go.</span>
      {/each}
    </p>
  </section>
  {#if kept.length > 0}
    <section aria-label="Kept as text">
      <h3 class="caption">Kept as text, in its notes</h3>
      {#each kept as { label, text }, place (place)}
        <p class="kept">
          {#if label}<b>{label}.</b>&nbsp;{/if}{text}
        </p>
      {/each}
    </section>
  {/if}
</article>

<style>
  header {
    align-items: baseline;
  }

  .title {
    color: var(--ink-soft);
    font-family: var(--serif);
    font-style: italic;
  }

  .figures {
    gap: var(--gap-xs) var(--gap-l);
    padding-block: var(--gap-s);
    border-block: 2px solid var(--accent);
  }

  h3 {
    margin-bottom: var(--gap-xs);
  }

  b {
    font-weight: 650;
  }

  .filled {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem var(--gap-l);
  }

  .kept {
    margin-bottom: 0.15rem;
    font-family: var(--serif);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .kept b {
    font-style: italic;
  }
</style>
