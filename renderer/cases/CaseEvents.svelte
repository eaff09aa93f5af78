<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { InputOf } from '../../shared/commands/index.ts';
  import type { CaseView } from '../../shared/views/cases.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import NameAdder from '../ui/NameAdder.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CaseEventRow from './CaseEventRow.svelte';

  type Props = { view: CaseView; edit: (change: Omit<InputOf<'case.edit'>, 'id'>) => Promise<unknown> };
  let { view, edit }: Props = $props();
  const backend = useBackend();
  const tables = live('table.list', () => ({}));
  const recurring = $derived(view.events.filter(({ at }) => at === null));
</script>

<section class="stack" aria-label="Time and events">
  <h3>Time and events</h3>
  <div class="row wrap pace">
    Spent
    <NumberInput label="Time spent" relative value={view.spent} oncommit={(spent) => edit({ spent })} />
    <Segmented
      label="Counted in"
      value={view.unit}
      options={[
        { id: 'parts', label: view.noun === 'hour' ? 'Hours' : 'Parts' },
        { id: 'days', label: 'Days' },
      ]}
      onchange={(unit) => edit({ unit })}
    />
    <span class="apart">An event every</span>
    <NumberInput label="Time between events" value={view.every} oncommit={(every) => edit({ every })} />
    <Segmented
      label="Events come"
      value={view.order}
      options={[
        { id: 'listed', label: 'In order' },
        { id: 'rolled', label: recurring.length > 1 ? `On a d${recurring.length}` : 'By a die' },
      ]}
      onchange={(order) => edit({ order })}
    />
    <label class="row apart">
      <input
        type="checkbox"
        checked={view.hidden}
        onchange={(event) => edit({ hidden: event.currentTarget.checked })}
      />
      Secret events
    </label>
  </div>
  <ol>
    {#each view.events as event (event.id)}
      <CaseEventRow {view} {event} face={recurring.indexOf(event) + 1} tables={tables.value ?? []} />
    {/each}
  </ol>
  <NameAdder
    label="What happens while they delay"
    icon={Plus}
    verb="Add event"
    onadd={(text) => backend.run('caseEvent.add', { caseId: view.id, text })}
  />
</section>

<style>
  .pace :global(span > input) {
    width: 3.5rem;
    text-align: center;
  }

  .apart {
    margin-left: var(--gap-m);
  }
</style>
