<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import { defaultsOf } from '../../shared/ruleset.ts';
  import { numeral } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import FieldSet from '../ui/FieldSet.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ActionFigures from './ActionFigures.svelte';
  import { useBench } from './bench.svelte.ts';
  import WhoPicker from './WhoPicker.svelte';

  const bench = useBench();
  const screens = useScreens();
  const names = live('creature.names', () => ({}));
  const everyone = $derived(names.value ?? []);
  const actor = $derived(
    everyone.find(({ id }) => id === bench.actor) ?? everyone.find(({ role }) => role === 'pc') ?? everyone[0],
  );
  const target = $derived(everyone.find(({ id }) => id === bench.target));
  const pair = $derived(actor && { actor: actor.id, target: target?.id });

  const trial = live('chances.trial', () => pair ?? null);
  const actions = $derived(trial.failure ? [] : (trial.value?.actions ?? []));
  const action = $derived(actions.find(({ id }) => id === bench.action) ?? actions[0]);
  const variable = $derived(action?.variables.find(({ id }) => id === bench.variable) ?? action?.variables[0]);
  const range = $derived(variable && (bench.ranges[variable.id] ?? { from: variable.from, to: variable.to }));

  // Those that the GM set for another actor are kept, where this one has the same choice.
  const inputs = $derived.by(() => {
    const values = defaultsOf(action?.inputs ?? []);
    for (const field of action?.inputs ?? []) {
      const value = action && bench.inputs[action.id]?.[field.id];
      const offered = field.kind !== 'choice' || field.options.some(({ id }) => id === value);
      if (value !== undefined && offered) values[field.id] = value;
    }
    return values;
  });

  const varying = live('chances.varying', () =>
    pair && action && variable && range
      ? { ...pair, action: action.id, inputs, variable: variable.id, ...range }
      : null,
  );

  // The headings wait for their figures, so that old curves never stand under new names.
  const answered = $derived.by(() => {
    const figures = varying.value;
    return untrack(() =>
      figures && actor && action && variable
        ? { title: `${actor.name}: ${action.label}`, against: target?.name, variable, figures }
        : null,
    );
  });
  const held = $derived(
    action?.inputs.filter(({ label }) => variable?.group !== action.label || variable.label !== label) ?? [],
  );
</script>

{#if actor}
  <ListAndDetail label="Action to weigh">
    {#snippet list()}
      <div class="stack form">
        <WhoPicker label="Who acts" {everyone} value={actor.id} onpick={(id) => (bench.actor = id)} />
        <WhoPicker
          label="Against"
          {everyone}
          value={target?.id ?? null}
          nobody="Their double"
          onpick={(id) => (bench.target = id)}
        />
        {#if action}
          <Labelled label="Action">
            <select value={action.id} onchange={({ currentTarget }) => (bench.action = currentTarget.value)}>
              {#each actions as { id, label } (id)}<option value={id}>{label}</option>{/each}
            </select>
          </Labelled>
          {#if variable && range}
            <Labelled label="What varies">
              <select value={variable.id} onchange={({ currentTarget }) => (bench.variable = currentTarget.value)}>
                {#each Map.groupBy(action.variables, ({ group }) => group) as [group, members] (group)}
                  <optgroup label={group}>
                    {#each members as { id, label } (id)}<option value={id}>{label}</option>{/each}
                  </optgroup>
                {/each}
              </select>
            </Labelled>
            <div class="row">
              <span class="caption">From</span>
              <NumberInput
                label="From"
                value={range.from}
                oncommit={(from) => (bench.ranges[variable.id] = { from, to: Math.max(from, range.to) })}
              />
              <span class="caption">to</span>
              <NumberInput
                label="To"
                value={range.to}
                oncommit={(to) => (bench.ranges[variable.id] = { from: Math.min(range.from, to), to })}
              />
              <span class="aside">now {numeral(variable.value)}</span>
            </div>
          {/if}
          {#if held.length > 0}<hr />{/if}
          <FieldSet
            fields={held}
            values={inputs}
            oncommit={(id, value) => (bench.inputs[action.id] = { ...bench.inputs[action.id], [id]: value })}
          />
        {/if}
      </div>
    {/snippet}
    {const failure = $derived(trial.failure ?? varying.failure)}
    {#if failure}
      <Empty icon={Swords} title="This cannot be weighed" text={failure.message} />
    {:else if action && variable}
      {#if answered}<ActionFigures {...answered} />{/if}
    {:else if action}
      <Empty icon={Swords} title="Nothing to vary" text="No number bears on this action. Pick another at the left." />
    {:else if trial.value}
      <Empty
        icon={Swords}
        title="No action to weigh"
        text="These rules automate no roll for {actor.name}, so there are no chances to work out. You can still weigh the dice that you roll."
      >
        <Button onclick={() => (bench.tab = 'dice')}>Weigh dice</Button>
      </Empty>
    {/if}
  </ListAndDetail>
{:else if names.value}
  <Empty
    icon={Users}
    title="Nobody to act"
    text="Make a character or a creature, and see here how their chances change with skill or armour."
  >
    <Button look="primary" onclick={() => screens.go('Party')}>Go to the party</Button>
    <Button onclick={() => screens.go('Bestiary')}>Go to the bestiary</Button>
  </Empty>
{/if}

<style>
  .form {
    padding-inline: var(--gap-xs);
  }

  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--rule);
  }
</style>
