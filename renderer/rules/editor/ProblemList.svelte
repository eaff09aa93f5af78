<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { Problem } from '../../../shared/rulefile/findings.ts';
  import Button from '../../ui/Button.svelte';

  type Props = {
    problems: Problem[];
    /** They are warnings, and not mistakes. */
    mild?: boolean;
    /** False while the text has moved on from the one that was checked. */
    current: boolean;
    onshow: (problem: Problem) => void;
    onmend: (problem: Problem) => void;
  };
  let { problems, mild = false, current, onshow, onmend }: Props = $props();
</script>

<ul class={['scroll', { mild }]} aria-label={mild ? 'Warnings' : 'Mistakes'}>
  {#each problems as problem, index (index)}
    <li class="row">
      <button class="grow pickable" onclick={() => onshow(problem)}>
        <span class="line">Line {problem.line}</span>
        <span>{problem.message}</span>
      </button>
      {#if problem.mend}
        <Button small icon={Wrench} disabled={!current} onclick={() => onmend(problem)}>
          <span class="clip">{problem.mend.label}</span>
        </Button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    max-height: 8.5rem;
    padding: var(--gap-xs) var(--gap-s);
    border-top: 1px solid var(--harm);
    background: var(--harm-wash);
  }

  button {
    display: flex;
    gap: var(--gap-s);
    padding: var(--gap-xs) var(--gap-s);
    overflow-wrap: anywhere;
  }

  .line {
    flex: none;
    color: var(--harm);
    font-weight: 650;
  }

  .mild {
    max-height: 6rem;
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .mild .line {
    color: var(--accent);
  }

  .clip {
    max-width: 14rem;
  }
</style>
