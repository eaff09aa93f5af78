<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import type { Snippet } from 'svelte';
  import type { Failure } from '../../shared/failure.ts';
  import type { Progress } from '../../shared/protocol.ts';
  import { grouped } from '../../shared/words.ts';
  import Button from '../ui/Button.svelte';
  import Problem from '../ui/Problem.svelte';
  import { useBench, type Question } from './bench.svelte.ts';
  import CountInput from './CountInput.svelte';

  /** What the three questions share: how many fights, the button that runs them, progress, and a place for the answer. */
  type Props = {
    question: Question;
    verb: string;
    work: { readonly progress: Progress | null; readonly failure: Failure | null; cancel(): void };
    /** Why it cannot be run yet. */
    obstacle: string | null;
    isOutdated: boolean;
    onrun: () => void;
    /** Given once there is a result. */
    onexport?: () => void;
    controls?: Snippet;
    children: Snippet;
  };
  let { question, verb, work, obstacle, isOutdated, onrun, onexport, controls, children }: Props = $props();
  const bench = useBench();
  const { progress, failure } = $derived(work);

  const SIZES = [100, 1000, 10_000, 100_000];
</script>

<div class="inquiry">
  <div class="controls stack scroll">
    {@render controls?.()}
    <div class="row wrap">
      <div class="go">
        <!-- One button for both, so that it keeps the keyboard's focus. -->
        <Button
          look={progress ? 'plain' : 'primary'}
          icon={progress ? Square : Play}
          disabled={!progress && obstacle !== null}
          onclick={() => (progress ? work.cancel() : onrun())}
        >
          {progress ? 'Cancel' : verb}
        </Button>
      </div>
      <select aria-label="Fights" bind:value={bench.fights[question]}>
        {#each SIZES as size (size)}
          <option value={size}>{grouped(size)} fights{question === 'run' ? '' : ' each'}</option>
        {/each}
      </select>
      <span class="seed row aside" title="The same seed gives the same fights.">
        Seed
        <CountInput
          label="Seed"
          value={bench.seed}
          min={0}
          max={999_999_999}
          onchange={(seed) => (bench.seed = seed)}
        />
      </span>
      <div class="state grow row">
        {#if progress}
          <progress class="grow" aria-label="Fights played" value={progress.done} max={Math.max(1, progress.total)}
          ></progress>
          {#if progress.total > 0}<span class="aside">{grouped(progress.done)} of {grouped(progress.total)}</span>{/if}
        {:else if isOutdated && obstacle === null}
          <span class="aside outdated" role="status">Something has changed since this result. Run it again.</span>
        {/if}
      </div>
      {#if onexport}<Button look="quiet" icon={Download} onclick={onexport}>Export CSV</Button>{/if}
    </div>
    {#if obstacle !== null}<Problem text={obstacle} mild />{:else if failure}<Problem text={failure.message} />{/if}
  </div>
  <section class="answer scroll" aria-label="Result" aria-busy={progress !== null}>{@render children()}</section>
</div>

<style>
  .inquiry {
    display: grid;
    grid-template: fit-content(50%) minmax(0, 1fr) / minmax(0, 1fr);
  }

  .controls {
    gap: var(--gap-s);
    padding: var(--gap-s) var(--gap-xl);
    border-bottom: 1px solid var(--rule);
  }

  .go {
    display: grid;
    min-width: 7rem;
  }

  .seed :global(input) {
    color: var(--ink);
  }

  .seed {
    --number-width: 4rem;
    margin-inline: var(--gap-xs);
  }

  /* Where the row wraps, words or a bar must not be squeezed to nothing. */
  .state:has(*) {
    min-width: 8rem;
  }

  .outdated {
    color: var(--accent);
    font-weight: 600;
  }

  progress {
    height: 0.5rem;
    overflow: hidden;
    border-radius: var(--radius);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: var(--rule);
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  .answer {
    display: flex;
    flex-direction: column;
    gap: var(--gap-m);
    padding: var(--gap-m) var(--gap-xl) var(--gap-l);
  }

  [aria-busy='true'] {
    opacity: 0.5;
  }
</style>
