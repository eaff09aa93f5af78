<script lang="ts">
  import type { Answer } from '../../shared/asking.ts';
  import { facesOf, type Die } from '../../shared/dice.ts';
  import Button from '../ui/Button.svelte';
  import DieFace from '../ui/DieFace.svelte';
  import { keepInView } from '../ui/in-view.ts';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { wholeNumber } from '../ui/typed.ts';

  /** Takes a roll from real dice: a face clicked, faces typed, or a total. `next` is the die that is wanted now. */
  type Props = {
    dice: string;
    faces: number[];
    next: Die | null;
    totalIsEnough: boolean;
    onanswer: (answer: Answer) => void;
  };
  let { dice, faces, next, totalIsEnough, onanswer }: Props = $props();

  const MOST_FACES_DRAWN = 20;
  const clickable = $derived.by(() => {
    if (next === null) return [];
    const { lowest, highest } = facesOf(next);
    return highest > MOST_FACES_DRAWN ? [] : Array.from({ length: highest - lowest + 1 }, (_unused, at) => lowest + at);
  });
  const oneDie = $derived(/^1?d(\d+|%|f)$/i.test(dice) && !/d66/i.test(dice));
  let typed = $state('');
  let typedTotal = $state('');
  let problem = $state('');

  function give(more: number[]): void {
    onanswer({ kind: 'faces', dice, faces: [...faces, ...more], by: 'hand' });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // Should the answer be refused, the next one then replaces it.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    const asTotal = typedTotal.trim() !== '' && typed.trim() === '';
    const words = asTotal ? [typedTotal] : typed.split(/[\s,;]+/).filter(Boolean);
    const numbers = words.map(wholeNumber).filter((number) => number !== null);
    const wrong = words.find((word) => wholeNumber(word) === null);
    if (wrong !== undefined) problem = `“${wrong}” is not a whole number.`;
    else if (numbers[0] === undefined) problem = 'Type what the dice show.';
    else if (asTotal) onanswer({ kind: 'total', dice, total: numbers[0] });
    else give(numbers);
  }
</script>

{#if faces.length > 0}<p class="aside">So far: {faces.join(', ')}. Another d{next} is needed.</p>{/if}
{#if next !== null && clickable.length > 0}
  <div class={['faces', { many: clickable.length > 8 }]}>
    {#each clickable as face (face)}
      <button type="button" onclick={() => give([face])}><DieFace die={next} {face} /></button>
    {/each}
  </div>
{/if}
<form class="row" onsubmit={submit}>
  <Labelled label={oneDie ? 'Face' : 'Faces'}>
    <input
      data-first
      data-numbers
      size={oneDie ? 4 : 14}
      placeholder={oneDie ? '' : 'with spaces between'}
      bind:value={typed}
      {@attach (input) => input.focus()}
    />
  </Labelled>
  {#if totalIsEnough && !oneDie && faces.length === 0}
    <Labelled label="Or the total"><input data-numbers size="6" bind:value={typedTotal} /></Labelled>
  {/if}
  <Button look="primary" type="submit">Enter</Button>
</form>
{#if problem}<div {@attach keepInView}><Problem text={problem} /></div>{/if}

<style>
  .faces {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-xs);
    font-size: 1.6rem;
  }

  .many {
    font-size: 1.15rem;
  }

  button {
    display: flex;
    padding: 3px;
    border-radius: var(--radius);
  }

  button:hover {
    background: var(--accent);
  }

  form {
    align-items: flex-end;
  }
</style>
