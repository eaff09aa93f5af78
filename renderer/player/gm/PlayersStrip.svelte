<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import X from '@lucide/svelte/icons/x';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import { live } from '../../backend/live.svelte.ts';
  import { watchPlayerStatus } from '../../backend/players.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { desk } from './desk.svelte.ts';
  import Preview from './Preview.svelte';

  const backend = useBackend();
  const status = watchPlayerStatus(backend);
  const isOpen = $derived((status.current?.windows ?? 0) > 0);
  const isBlank = $derived(status.current?.blank);
  const controls = live('players.controls', () => (isOpen ? {} : null));
  const showing = $derived(controls.value?.showing);
</script>

{#if isOpen}
  <section class="row" aria-label="What the players see">
    <button class="thumb" aria-label="Choose what the players see" onclick={() => (desk.open = true)}>
      <Preview />
    </button>
    <div class="grow">
      <p class="caption">The players see</p>
      <div class="row wrap">
        <Button small icon={isBlank ? Eye : EyeOff} onclick={() => backend.run('players.blank', {})}>
          {isBlank ? 'Bring back' : 'Blank'}
        </Button>
        {#if showing}
          <Button small icon={X} onclick={() => backend.run('players.takeDown', {})}>Take down</Button>
        {/if}
      </div>
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: var(--gap-m);
    padding: var(--gap-s) var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  .thumb {
    flex: none;
    width: 7rem;
  }

  .wrap {
    gap: var(--gap-xs);
    margin-top: var(--gap-xs);
  }
</style>
