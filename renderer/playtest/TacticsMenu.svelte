<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { fleeingTactic, RESOURCE_TACTICS, TARGET_TACTICS, type Tactics } from '../../shared/playtest.ts';
  import Popover from '../ui/Popover.svelte';
  import Segmented from '../ui/Segmented.svelte';

  type Props = { side: string; tactics: Tactics; onchange: (tactics: Tactics) => void };
  let { side, tactics, onchange }: Props = $props();
  const { targets, resources, fleesAt } = $derived(tactics);

  const TARGETS = (['focus', 'spread'] as const).map((id) => ({ id, label: TARGET_TACTICS[id].label }));
  const RESOURCES = (['freely', 'never'] as const).map((id) => ({ id, label: RESOURCE_TACTICS[id].label }));
  const losses = $derived(
    [25, 50, 75, ...(fleesAt === null || [25, 50, 75].includes(fleesAt) ? [] : [fleesAt])].map((at) => ({
      id: String(at),
      label: `At ${at}%`,
    })),
  );
  const summary = $derived(
    [TARGET_TACTICS[targets].label, RESOURCE_TACTICS[resources].label, fleeingTactic(fleesAt).label].join(' · '),
  );
</script>

<Popover label="Tactics of {side}">
  {#snippet trigger(props)}
    <button {...props} class="row" aria-label="Tactics of {side}: {summary}"><Swords /><span>{summary}</span></button>
  {/snippet}
  <div>
    <h3 class="caption">Targets</h3>
    <Segmented
      label="Targets"
      value={targets}
      options={TARGETS}
      onchange={(id) => onchange({ ...tactics, targets: id })}
    />
    <p class="aside">{TARGET_TACTICS[targets].text}</p>
  </div>
  <div>
    <h3 class="caption">Resources</h3>
    <Segmented
      label="Resources"
      value={resources}
      options={RESOURCES}
      onchange={(id) => onchange({ ...tactics, resources: id })}
    />
    <p class="aside">{RESOURCE_TACTICS[resources].text}</p>
  </div>
  <div>
    <h3 class="caption">Fleeing</h3>
    <Segmented
      label="Fleeing"
      value={String(fleesAt ?? 'never')}
      options={[{ id: 'never', label: 'Never' }, ...losses]}
      onchange={(id) => onchange({ ...tactics, fleesAt: id === 'never' ? null : Number(id) })}
    />
    <p class="aside">{fleeingTactic(fleesAt).text}</p>
  </div>
</Popover>

<style>
  button {
    gap: 0.35rem;
    width: 100%;
    margin-top: var(--gap-xs);
    padding: 0.2rem var(--gap-s);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-size: var(--text-s);
    text-align: left;
  }

  button:hover {
    border-color: var(--rule-strong);
    background: var(--hover);
  }

  div {
    display: grid;
    gap: var(--gap-xs);
    width: 21rem;
  }
</style>
