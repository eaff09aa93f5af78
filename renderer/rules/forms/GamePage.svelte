<script lang="ts">
  import { GAME_KEYS } from './chapters.ts';
  import { useForm } from './form.svelte.ts';
  import KeyRows from './KeyRows.svelte';
  import Leaf from './Leaf.svelte';
  import Problems from './Problems.svelte';
  import Row from './Row.svelte';
  import { FILE_KEYS, keysOf } from './shapes.ts';
  import { mapOf } from './text/data.ts';

  const form = useForm();
  const turnKeys = keysOf(FILE_KEYS.get('turns')?.shape);
  const unknown = $derived([...mapOf(form.at(['turns'])).keys()].filter((key) => !turnKeys.has(key)));
</script>

<div class="rows single">
  <Row label="Name">
    <Leaf path={['name']} shape={{ kind: 'words' }} label="Name" scope="game" needed />
    <Problems problems={form.problemsUnder(['name'])} />
  </Row>
  <KeyRows path={[]} keys={FILE_KEYS} shown={GAME_KEYS.slice(1)} scope="game" />
  {#if form.inherited}
    <p class="aside">These are house rules for {form.inherited.name}. Whatever they leave unsaid is as it is there.</p>
  {/if}

  <h3>Turns</h3>
  <Problems problems={form.problemsAt(['turns'])} />
  {#if form.inherited?.coded && form.at(['turns']) === undefined}
    <p class="aside">{form.inherited.name} keeps its own order of play.</p>
  {:else}
    <KeyRows path={['turns']} keys={turnKeys} shown={[...turnKeys.keys(), ...unknown]} scope="turns" />
  {/if}
</div>

<style>
  .rows {
    gap: 0.4rem;
  }

  h3 {
    margin-top: var(--gap-l);
    border-bottom: 1px solid var(--rule);
  }
</style>
