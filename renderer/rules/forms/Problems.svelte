<script lang="ts">
  import type { Problem as Mistake } from '../../../shared/rulefile/findings.ts';
  import Button from '../../ui/Button.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { useForm } from './form.svelte.ts';

  let { problems }: { problems: Mistake[] } = $props();
  const form = useForm();
</script>

{#each problems as problem, at (at)}
  <div class="row wrap">
    <Problem text={problem.message} />
    {#if problem.mend}
      <Button small disabled={!form.canMend} onclick={() => form.mend(problem)}>{problem.mend.label}</Button>
    {/if}
  </div>
{/each}

<style>
  div {
    grid-column: 1 / -1;
    gap: var(--gap-xs) var(--gap-s);
    width: 100%;
    margin-block: 0.15rem;
  }
</style>
