<script lang="ts">
  import { defaultsOf, type FieldValue, type Values } from '../../shared/ruleset.ts';
  import type { RestOffer, StayView } from '../../shared/views/encounters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import FieldSet from '../ui/FieldSet.svelte';

  let { stay, onpicked }: { stay: StayView; onpicked: () => void } = $props();
  const backend = useBackend();
  let filled = $state<Record<string, Values>>({});

  const valuesOf = ({ id, inputs }: RestOffer): Values => ({ ...defaultsOf(inputs), ...filled[id] });

  function camp(rest: RestOffer | null): void {
    void backend.run('stay.camp', { rest: rest?.id ?? null, inputs: rest ? $state.snapshot(valuesOf(rest)) : {} });
    onpicked();
  }
</script>

{#each stay.rests as rest, at (rest.id)}
  <div class="offer">
    <div class="row">
      <Button look={at === 0 ? 'primary' : 'plain'} onclick={() => camp(rest)}>{rest.label}</Button>
      {#if rest.ends && rest.inputs.every(({ kind }) => kind === 'flag')}<span class="aside">to {rest.ends}</span>{/if}
    </div>
    {#if rest.text}<p>{rest.text}</p>{/if}
    <FieldSet
      fields={rest.inputs}
      values={valuesOf(rest)}
      oncommit={(id: string, value: FieldValue) => (filled[rest.id] = { ...filled[rest.id], [id]: value })}
    />
  </div>
{/each}
<div class="offer">
  <div class="row">
    <Button look={stay.rests.length === 0 ? 'primary' : 'plain'} onclick={() => camp(null)}>Wait for dawn</Button>
    <span class="aside">to {stay.dawn}</span>
  </div>
  <p>Only time passes, with whatever a new day brings.</p>
</div>

<style>
  .offer {
    display: flex;
    flex-direction: column;
    gap: var(--gap-xs);
    width: 21rem;
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
</style>
