<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Maximize from '@lucide/svelte/icons/maximize';
  import X from '@lucide/svelte/icons/x';
  import type { PlayerStatus, PlayerSwitches } from '../../../shared/views/player.ts';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import { live } from '../../backend/live.svelte.ts';
  import KeyCaps from '../../keys/KeyCaps.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Tabbed from '../../ui/Tabbed.svelte';
  import { openPlayerWindow } from './desk.svelte.ts';
  import Masks from './Masks.svelte';
  import Preview from './Preview.svelte';
  import ShowForm from './ShowForm.svelte';

  let { status, onclose }: { status: PlayerStatus; onclose: () => void } = $props();
  const backend = useBackend();
  const query = live('players.controls', () => ({}));

  const SWITCHES: [keyof PlayerSwitches, string][] = [
    ['clock', 'Time of day'],
    ['map', 'Explored map'],
    ['order', 'Turn order'],
    ['rolls', 'Rolls of actions'],
    ['diceBar', 'Dice bar'],
  ];
  const TABS = [
    { id: 'show', label: 'Picture or text' },
    { id: 'fighters', label: 'Fighters' },
  ] as const;
  let chosen = $state<'show' | 'fighters'>();
  const tab = $derived(chosen ?? (query.value?.fighters.length ? 'fighters' : 'show'));
</script>

<Dialog title="Players’ screen" width="68rem" live {onclose}>
  <Loaded {query}>
    {#snippet children({ switches, showing, fighters })}
      <div class="desk">
        <div class="stack">
          <Preview />
          <div class="row wrap switches" role="group" aria-label="They see">
            <span class="caption" aria-hidden="true">They see</span>
            {#each SWITCHES as [part, label] (part)}
              <label class="row">
                <input
                  type="checkbox"
                  checked={switches[part]}
                  onchange={({ currentTarget }) => backend.run('players.switch', { [part]: currentTarget.checked })}
                />
                {label}
              </label>
            {/each}
          </div>
          <div class="row wrap">
            <Button
              look={status.windows === 0 ? 'primary' : 'plain'}
              icon={AppWindow}
              data-first={status.windows === 0 || undefined}
              onclick={() => openPlayerWindow(backend)}
            >
              Open the window
            </Button>
            {#if backend.app?.native && status.windows > 0}
              <Button icon={Maximize} onclick={() => backend.run('players.fullScreen', {})}>Full screen</Button>
            {/if}
            <Button icon={status.blank ? Eye : EyeOff} onclick={() => backend.run('players.blank', {})}>
              {status.blank ? 'Bring it back' : 'Blank it'}
              <span aria-hidden="true"><KeyCaps chord="B" /></span>
            </Button>
            {#if showing}<Button icon={X} onclick={() => backend.run('players.takeDown', {})}>Take it down</Button>{/if}
          </div>
          <p class="aside" role="status">
            {#if status.windows === 0}
              Open the window, and drag it to a TV or a turned monitor.
            {:else if status.blank}
              The window is open, and blank.
            {:else}
              The window is open, and shows what you see above.
            {/if}
            {#if !showing && !Object.values(switches).includes(true)}All is hidden until you tick it.{/if}
          </p>
        </div>
        <Tabbed label="What to show" tabs={TABS} value={tab} onchange={(id) => (chosen = id)}>
          <div class="page scroll" hidden={tab !== 'show'}><ShowForm /></div>
          {#if tab === 'fighters'}<div class="page scroll"><Masks {fighters} shown={switches.order} /></div>{/if}
        </Tabbed>
      </div>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 25rem;
    gap: var(--gap-xl);
  }

  .switches {
    gap: var(--gap-xs) var(--gap-m);
  }

  label {
    gap: 0.35em;
    min-height: 1.5rem;
  }

  .page {
    height: 26rem;
    padding: var(--gap-m) 3px 3px;
  }

  :global([data-tight]) .desk {
    grid-template-columns: minmax(0, 1fr);
  }

  :global([data-tight]) .page {
    height: auto;
  }
</style>
