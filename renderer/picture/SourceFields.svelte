<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Button from '../ui/Button.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Problem from '../ui/Problem.svelte';
  import type { Opening } from './opening.svelte.ts';

  let { opening }: { opening: Opening } = $props();
  let password = $state('');
  const { page, pages, failure } = $derived(opening);

  function unlock(event: SubmitEvent): void {
    event.preventDefault();
    void opening.unlock(password);
  }
</script>

{#if failure}<Problem text={failure.message} />{/if}
{#if failure?.place?.field === 'password'}
  <form class="row" onsubmit={unlock}>
    <input class="grow" type="password" aria-label="Password" placeholder="Password" bind:value={password} />
    <Button type="submit">Unlock</Button>
  </form>
{/if}
{#if pages > 1}
  <div class="row" data-repeats>
    <span class="caption grow">Page</span>
    <Button icon={ChevronLeft} label="Previous page" disabled={page === 1} onclick={() => opening.turnTo(page - 1)} />
    <NumberInput label="Page" value={page} oncommit={(next) => opening.turnTo(next)} />
    <span class="aside">of {pages}</span>
    <Button icon={ChevronRight} label="Next page" disabled={page === pages} onclick={() => opening.turnTo(page + 1)} />
  </div>
{/if}
{#each opening.sheet?.warnings ?? [] as text (text)}<Problem mild {text} />{/each}
