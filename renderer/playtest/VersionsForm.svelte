<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Field, FieldValue } from '../../shared/ruleset.ts';
  import type { Setup } from '../../shared/setup.ts';
  import type { SetupView } from '../../shared/views/scenarios.ts';
  import Swatch from '../charts/Swatch.svelte';
  import Button from '../ui/Button.svelte';
  import ListInput from '../ui/ListInput.svelte';
  import PlainInput from '../ui/PlainInput.svelte';
  import { useBench } from './bench.svelte.ts';
  import { VERSION_LOOKS } from './charting.ts';
  import RulesPicker from './RulesPicker.svelte';
  import { anotherValue } from './variants.ts';

  /** Version A is the scenario itself, and version B differs from it in the rows shown. */
  let { setup, first, second }: { setup: Setup; first: SetupView; second: SetupView } = $props();
  const bench = useBench();
  const { variant } = $derived(bench);
  const changed = $derived(variant.options ?? {});
  const fields = $derived(
    Object.keys(changed).flatMap((id) => second.optionFields.find((field) => field.id === id) ?? []),
  );
  const others = $derived(second.optionFields.filter(({ id }) => !(id in changed)));

  function setFirst(id: string, value: FieldValue): void {
    bench.edit({ options: { ...setup.options, [id]: value } });
  }

  function setSecond(id: string, value: FieldValue): void {
    bench.variant = { ...variant, options: { ...changed, [id]: value } };
  }

  function add({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const field = others.find(({ id }) => id === currentTarget.value);
    currentTarget.value = '';
    if (field) setSecond(field.id, anotherValue(field, second.options[field.id]));
  }

  function drop(id: string): void {
    bench.variant = { ...variant, options: Object.fromEntries(Object.entries(changed).filter(([key]) => key !== id)) };
  }
</script>

{#snippet control(field: Field, letter: string, value: FieldValue | undefined, set: typeof setFirst)}
  <div class={field.kind}>
    {#if field.kind === 'list'}
      <ListInput {field} {value} oncommit={(next) => set(field.id, next)} />
    {:else}
      <PlainInput {field} {value} label="{field.label} in {letter}" oncommit={(next) => set(field.id, next)} />
      {#if field.kind === 'flag'}<span class="aside">{value === true ? 'On' : 'Off'}</span>{/if}
    {/if}
  </div>
{/snippet}

<div class="versions" role="group" aria-label="The two versions">
  <span></span>
  <span class="caption row"><Swatch look={VERSION_LOOKS[0]} shape="bar" />Version A</span>
  <span class="caption row"><Swatch look={VERSION_LOOKS[1]} shape="bar" />Version B</span>
  <span></span>

  <span>Rules</span>
  <RulesPicker label="Rules in A" view={first} rules={setup.rules} onchange={(rules) => bench.edit({ rules })} />
  <RulesPicker
    label="Rules in B"
    view={second}
    rules={variant.rules ?? setup.rules}
    onchange={(rules) => (bench.variant = { ...variant, rules })}
  />
  {#if others.length > 0}
    <select class="adder" aria-label="Vary an option" onchange={add}>
      <option value="">Vary an option…</option>
      {#each others as { id, label, hint } (id)}<option value={id} title={hint}>{label}</option>{/each}
    </select>
  {:else}
    <span></span>
  {/if}

  {#each fields as field (field.id)}
    {const own = $derived(first.optionFields.find(({ id }) => id === field.id))}
    <span title={field.hint}>{field.label}</span>
    {#if own}
      {@render control(own, 'A', first.options[field.id], setFirst)}
    {:else}
      <span class="aside">Not in these rules</span>
    {/if}
    {@render control(field, 'B', changed[field.id], setSecond)}
    <Button look="quiet" small icon={X} label="Stop varying {field.label}" onclick={() => drop(field.id)} />
  {/each}
</div>

<style>
  .versions {
    display: grid;
    grid-template-columns: fit-content(12rem) repeat(2, minmax(0, 1fr)) auto;
    align-items: center;
    gap: var(--gap-xs) var(--gap-m);
  }

  .choice,
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .flag {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
  }

  .adder {
    width: 9.5rem;
    border-color: var(--accent);
    background: none;
  }
</style>
