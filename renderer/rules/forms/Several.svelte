<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Adder from './Adder.svelte';
  import { useForm } from './form.svelte.ts';
  import Line from './Line.svelte';
  import Problems from './Problems.svelte';
  import type { Shape } from './shapes.ts';
  import Slot from './Slot.svelte';
  import { listOf, textOf } from './text/data.ts';
  import Tools from './Tools.svelte';

  type Props = { path: Path; shape: Shape; label: string; scope: string };
  let { path, shape, label, scope }: Props = $props();
  const form = useForm();
  const items = $derived(listOf(form.at(path)));

  const USUAL_WORDS = ['a success', 'a failure'];

  /** The format wants both words, or neither. */
  function reword(at: number, word: string): void {
    const words = USUAL_WORDS.map((usual, index) => (index === at ? word : textOf(items[index])) || usual);
    if (words.join() === USUAL_WORDS.join()) form.remove(path);
    else form.set(path, words);
  }
</script>

{#if path.at(-1) === 'words'}
  <div class="row">
    {#each USUAL_WORDS as usual, at (usual)}
      <Line
        value={textOf(items[at])}
        label="Word for {usual}"
        placeholder={usual}
        oncommit={(word) => reword(at, word)}
      />
    {/each}
  </div>
  <Problems problems={form.problemsUnder(path)} />
{:else}
  <ul>
    {#each items.keys() as at (at)}
      <li class="row">
        <div class="grow"><Slot path={[...path, at]} {shape} label="{label} {at + 1}" {scope} /></div>
        <Tools path={[...path, at]} name="{label} {at + 1}" {at} count={items.length} />
      </li>
    {/each}
  </ul>
  <Problems problems={form.problemsAt(path)} />
  <Adder noun="another" placeholder="" onadd={(text) => form.set([...path, items.length], text)} />
{/if}

<style>
  div.row {
    --least: 6rem;
  }

  li {
    margin-bottom: 0.2rem;
  }
</style>
