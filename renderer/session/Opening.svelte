<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { OpeningView } from '../../shared/views/awards.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import RollCall from '../company/RollCall.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Advancing from './Advancing.svelte';
  import Spread from './Spread.svelte';

  let { view }: { view: OpeningView } = $props();
  const backend = useBackend();
  const screens = useScreens();
  let isOpening = $state(false);

  async function open(): Promise<void> {
    isOpening = true;
    if ((await backend.run('session.start', {})) !== undefined) screens.go('Run');
    isOpening = false;
  }
</script>

{#snippet opener()}
  <span class="aside grow">Session {view.session - 1} has ended, and allowances are refreshed.</span>
  <Button look="primary" icon={Play} disabled={isOpening} onclick={open}>Open session {view.session}</Button>
{/snippet}

<Spread recapOf={Math.max(1, view.session - 1)} footer={view.isUnopened ? opener : undefined}>
  {#if view.ready.length > 0}<Advancing ready={view.ready} />{/if}
  <section class="stack" aria-label="Where things stand">
    <h3>Where things stand</h3>
    <ul>
      {#each view.parties as { id, name, where, holds } (id)}
        <li><b>{name}</b> {[where, ...holds].join(' · ')}</li>
      {/each}
      {#if view.fight !== null}<li><b>In mid-fight</b> {view.fight}</li>{/if}
      {#each view.ailing as { id, name, state } (id)}<li><b>{name}</b> {state}</li>{/each}
    </ul>
  </section>
  <section class="stack" aria-label="Coming due">
    <h3>Coming due</h3>
    <ul>
      {#each view.due as { what, when, hidden }, at (at)}
        <li class="row">
          <span class="grow">
            {what}
            {#if hidden}<span class="caption">Hidden</span>{/if}
          </span>
          <span class="aside">{when}</span>
        </li>
      {:else}
        <li class="aside">No timer, wage or case is running.</li>
      {/each}
    </ul>
  </section>
  <section class="stack" aria-label="Here tonight">
    <h3>Here tonight</h3>
    <RollCall />
  </section>
</Spread>

<style>
  li {
    padding-block: 0.1rem;
  }

  b {
    margin-right: var(--gap-xs);
    font-weight: 650;
  }
</style>
