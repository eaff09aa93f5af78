<script lang="ts">
  import Entries from './Entries.svelte';
  import { useForm } from './form.svelte.ts';
  import KeyRows from './KeyRows.svelte';
  import Problems from './Problems.svelte';
  import Row from './Row.svelte';
  import { FILE_KEYS, keysOf } from './shapes.ts';
  import { mapOf } from './text/data.ts';

  const form = useForm();
  const path = ['upkeep'];
  const keys = keysOf(FILE_KEYS.get('upkeep')?.shape);
  const unknown = $derived([...mapOf(form.at(path)).keys()].filter((key) => !keys.has(key)));
</script>

{#snippet entries(key: string, label: string, noun: string, fresh: object)}
  {const own = $derived(keysOf(keys.get(key)?.shape))}
  <Row {label} path={[...path, key]} help={keys.get(key)?.help}>
    <Entries path={[...path, key]} keys={own} {noun} {fresh} first={[...own.keys()]} />
  </Row>
{/snippet}

{#snippet part(key: string, title: string)}
  {const own = $derived(keysOf(keys.get(key)?.shape))}
  {const shown = $derived([...new Set([...own.keys(), ...mapOf(form.at([...path, key])).keys()])])}
  <h3>{title}</h3>
  <Problems problems={form.problemsAt([...path, key])} />
  <KeyRows path={[...path, key]} keys={own} {shown} scope="upkeep" />
{/snippet}

<div class="single">
  <Problems problems={form.problemsAt(path)} />
  {#if form.inherited}
    <p class="aside">What is left blank is as in {form.inherited.name}. Coins given here replace all of its coins.</p>
  {/if}
  <h3>Money and things</h3>
  {@render entries('currencies', 'Coins', 'a coin', { worth: 1 })}
  {@render entries('uses', 'Uses', 'a use', { burns: '1 hour' })}
  <KeyRows {path} {keys} shown={['prices', 'takings', 'natural', ...unknown]} scope="upkeep" />
  {@render part('load', 'Load')}
  {@render part('awards', 'The end of a session')}
  <h3>Followers’ morale</h3>
  <KeyRows {path} {keys} shown={['morale']} scope="upkeep" />
</div>

<style>
  h3:not(:first-child) {
    margin-top: var(--gap-m);
  }
</style>
