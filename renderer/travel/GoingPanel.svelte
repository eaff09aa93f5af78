<script lang="ts">
  import type { InputOf } from '../../shared/commands/index.ts';
  import { chanceAstray, PACES, pathPercent, terrainPercent, type Going } from '../../shared/travel.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import TerrainIcon from '../map/TerrainIcon.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import CostLine from './CostLine.svelte';
  import OptionalRules from './OptionalRules.svelte';
  import TimeScale from './TimeScale.svelte';

  let { mapId }: { mapId: number } = $props();
  const backend = useBackend();
  const view = live('going.view', () => ({ mapId }));
  const rules = live('wayfaring.view', () => ({}));

  const set = (change: Omit<InputOf<'going.set'>, 'mapId'>): unknown => backend.run('going.set', { mapId, ...change });
</script>

{#if view.value && rules.value}
  {const { going, isRooms, isSquare, terrains, pathKinds } = $derived(view.value)}
  {const { lost, partSeconds } = $derived(rules.value)}
  {const base = $derived(going.cellSeconds ?? partSeconds)}
  <TimeScale
    noun={isRooms ? 'room' : 'cell'}
    seconds={going.cellSeconds}
    {partSeconds}
    onchange={(cellSeconds) => set({ cellSeconds })}
  />

  {#if !isRooms}
    <section>
      <div class="row caption">
        <h4 class="caption grow">Terrain</h4>
        <span class="column">Time %</span>
        {#if lost.on}<span class="column" title="The chance of getting lost, in {lost.die}">Lost</span>{/if}
      </div>
      {#each terrains as name (name)}
        <CostLine
          name={name || 'bare ground'}
          percent={terrainPercent(going, name)}
          {base}
          none="impassable"
          oncommit={(percent) => set({ terrain: { name, percent } })}
        >
          {#snippet icon()}<TerrainIcon terrain={name} />{/snippet}
          {#if lost.on}
            <NumberInput
              label="Chance of getting lost in {name || 'bare ground'}"
              value={chanceAstray(lost, name)}
              oncommit={(chance) => backend.run('wayfaring.setLost', { terrain: { name, chance } })}
            />
          {/if}
        </CostLine>
      {/each}
      <p class="aside">Empty a box to make that ground impassable.</p>
    </section>
    {#if pathKinds.length > 0}
      <section>
        <h4 class="caption">Along a path, in place of the terrain</h4>
        {#each pathKinds as name (name)}
          <CostLine
            {name}
            percent={pathPercent(going, name)}
            {base}
            none="not travelled"
            oncommit={(percent) => set({ path: { name, percent } })}
          />
        {/each}
      </section>
    {/if}
  {/if}

  <section>
    <h4 class="caption">Pace</h4>
    {#each PACES as name (name)}
      <CostLine
        name="{name} pace"
        percent={going.paces[name]}
        {base}
        oncommit={(percent) => set({ pace: { name, percent: percent ?? 100 } })}
      />
    {/each}
    {#if isSquare && !isRooms}
      <CostLine
        name="a diagonal step"
        percent={going.diagonal}
        {base}
        oncommit={(percent) => set({ diagonal: percent ?? 100 })}
      />
    {/if}
  </section>

  {#if !isRooms}
    <section>
      <h4 class="caption">A journey stops</h4>
      <label class="row">
        <input
          type="checkbox"
          checked={going.haltsAtNight}
          onchange={() => set({ haltsAtNight: !going.haltsAtNight })}
        />
        At nightfall
      </label>
      <select
        aria-label="Cells that stop a journey"
        value={going.haltsAt}
        onchange={({ currentTarget }) => set({ haltsAt: currentTarget.value as Going['haltsAt'] })}
      >
        <option value="written">At every keyed cell</option>
        <option value="places">At keyed cells with more than notes</option>
        <option value="none">At no keyed cell</option>
      </select>
    </section>
  {/if}

  <section>
    <h4 class="caption">Optional rules, for the whole campaign</h4>
    <OptionalRules rules={rules.value} />
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap-xs);
  }

  .column {
    width: 3.25rem;
    text-align: center;
    white-space: nowrap;
  }
</style>
