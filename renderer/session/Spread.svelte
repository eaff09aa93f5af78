<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sessionTitle } from '../../shared/views/sessions.ts';
  import { live } from '../backend/live.svelte.ts';
  import Markdown from '../notes/Markdown.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';

  /** The work at the left, with its button always in view, and a session's recap at the right. */
  type Props = { recapOf: number; children: Snippet; footer?: Snippet };
  let { recapOf, children, footer }: Props = $props();
  const screens = useScreens();
  const session = live('session.view', () => ({ id: recapOf }));
  let audience = $state<'gm' | 'players'>('gm');
</script>

<div class="spread panes">
  <div class="work">
    <div class="sections stack scroll">{@render children()}</div>
    {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  </div>
  <section class="recap stack scroll" aria-label="Recap">
    {#if session.value}
      <div class="row">
        <h3 class="grow clip">{sessionTitle(session.value)}</h3>
        <Segmented
          label="Recap for"
          value={audience}
          options={[
            { id: 'gm', label: 'GM' },
            { id: 'players', label: 'Players' },
          ]}
          onchange={(id) => (audience = id)}
        />
        <Button small look="quiet" onclick={() => screens.open({ kind: 'session', id: recapOf })}>Edit</Button>
      </div>
      {#if session.value.recap.trim()}
        <Markdown text={session.value.recap} {audience} />
      {:else}
        <p class="aside">Nothing to tell yet. Journeys, fights, loot, rumours and awards are gathered here.</p>
      {/if}
    {/if}
  </section>
</div>

<style>
  .spread {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
  }

  .work {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .sections {
    gap: var(--gap-l);
  }

  .sections,
  .recap {
    padding: var(--gap-m) var(--gap-xl);
  }

  .sections :global(> section) {
    gap: var(--gap-s);
  }

  .sections :global(> section > h3) {
    border-bottom: 1px solid var(--rule);
    color: var(--accent);
  }

  .recap {
    border-left: 1px solid var(--rule);
    background: var(--ground);
  }

  footer {
    padding: var(--gap-s) var(--gap-xl);
    border-top: 1px solid var(--rule);
  }
</style>
