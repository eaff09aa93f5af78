<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { EncounterView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { encounter, onadjust }: { encounter: EncounterView; onadjust: () => void } = $props();
  const backend = useBackend();
  const { text, foes, status } = $derived(encounter);
</script>

<article class={status} aria-label="Encounter">
  {#if status === 'open'}
    <div class="scroll">
      <p class="read-aloud">{text}</p>
      {#each foes as { creatureId, name, count }, index (index)}
        <p class="foes">
          {count} × {name}
          {#if creatureId === null}<span class="aside">not in the bestiary, so with a plain sheet</span>{/if}
        </p>
      {/each}
    </div>
    <div class="row">
      {#if foes.length > 0}
        <Button look="primary" icon={Swords} onclick={() => backend.run('fight.start', {})}>Fight</Button>
      {/if}
      <Button onclick={() => backend.run('encounter.pass', {})}>Let it pass</Button>
      <Button look="quiet" onclick={onadjust}>{foes.length > 0 ? 'Change the foes' : 'Pick foes'}</Button>
    </div>
  {:else}
    <p class="aside clip" title={text}><strong>{status === 'passed' ? 'Passed' : 'Fought'}:</strong> {text}</p>
  {/if}
</article>

<style>
  article {
    flex: none;
  }

  .open {
    display: flex;
    flex-direction: column;
    gap: var(--gap-s);
    max-height: 36%;
    padding: var(--gap-s) var(--gap-m) var(--gap-m);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  .read-aloud {
    font-weight: 600;
    line-height: 1.2;
  }

  .foes {
    color: var(--ink-soft);
  }
</style>
