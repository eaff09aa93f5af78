<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import X from '@lucide/svelte/icons/x';
  import type { Entry } from '../../shared/tables.ts';
  import type { RulesView } from '../../shared/views/encounters.ts';
  import type { CellView } from '../../shared/views/maps.ts';
  import type { TableListing } from '../../shared/views/tables.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { editingWhole } from '../backend/whole.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import CreatureLinks from '../tables/CreatureLinks.svelte';
  import type { LinksChange } from '../tables/editing.svelte.ts';
  import MissingCreatures from '../tables/MissingCreatures.svelte';
  import { BLANK } from '../tables/sheet.ts';
  import { chanceWords } from '../tables/typed.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import { refusalOf } from '../ui/refusal.ts';
  import RuleLines from './RuleLines.svelte';
  import { ruleFor } from './scopes.ts';

  type Props = { cell: CellView; rules: RulesView; tables: TableListing[] };
  let { cell, rules, tables }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const characters = live('creature.names', () => ({}));
  const checking = live('map.checking', () => ({ mapId: cell.mapId }));

  const scope = $derived({ kind: 'cell' as const, target: cell.name });
  const rule = $derived(ruleFor(rules, scope));
  const { chance, table } = $derived(cell.check);

  /** A new forced encounter is saved only once it holds something. */
  let forcing = $state(false);
  const forced = $derived<Entry | null>(rule?.forced ?? (forcing ? BLANK : null));

  $effect(() => {
    if (rule?.forced) forcing = false;
  });

  const force = editingWhole(
    () => rule?.forced ?? null,
    (entry: Entry | null) => refusalOf(backend.attempt('map.setRule', { mapId: cell.mapId, scope, forced: entry })),
  );

  const editForced = (patch: (old: Entry) => Partial<Entry>): Promise<string | null> =>
    force((old) => ({ ...(old ?? BLANK), ...patch(old ?? BLANK) }));

  function stopForcing(): void {
    forcing = false;
    if (rule?.forced) void force(() => null);
  }

  function focusIfNew(holder: HTMLElement): void {
    if (forcing) holder.querySelector('textarea')?.focus();
  }
</script>

<section class="stack" aria-label="Encounters here">
  <h3>Encounters here</h3>
  {#if forced}
    {const entry = $derived(forced)}
    <div class="forced stack" {@attach focusIfNew}>
      <div class="row">
        <span class="caption grow">Met on every visit, with no roll</span>
        <Button look="quiet" small icon={X} label="Remove the forced encounter" onclick={stopForcing} />
      </div>
      <DraftInput
        class="read-aloud"
        label="Forced encounter"
        lines={1}
        placeholder="What the party meets"
        value={entry.text}
        oncommit={(text: string) => editForced(() => ({ text }))}
      />
      <CreatureLinks
        links={entry.creatures}
        characters={characters.value ?? []}
        onedit={(change: LinksChange) => editForced((old) => ({ creatures: change(old.creatures) }))}
      />
      <MissingCreatures entries={[entry]} />
      {#if table}<p class="aside">While the party searches or camps here:</p>{/if}
    </div>
  {/if}
  {#if table}
    <dl>
      {#if chance}
        <dt class="caption">Chance</dt>
        <dd><b>{chanceWords(chance)}</b> <span class="aside">({chance.from})</span></dd>
      {/if}
      <dt class="caption">Table</dt>
      <dd>
        <button type="button" onclick={() => screens.go('Tables', table.id)}>{table.name}</button>
        <span class="aside">({table.from})</span>
      </dd>
    </dl>
  {:else if !forced}
    <p class="aside">Nothing is met here now: no rule gives this cell a table.</p>
  {/if}
  <div class="own">
    <RuleLines
      mapId={cell.mapId}
      {scope}
      {rules}
      {tables}
      parts={checking.value?.parts ?? []}
      unset={{ chance: 'not set', table: 'not set' }}
    >
      <span class="caption">Only here</span>
    </RuleLines>
  </div>
  {#if !forced}
    <div><Button small icon={Swords} onclick={() => (forcing = true)}>Force an encounter</Button></div>
  {/if}
</section>

<style>
  section {
    gap: var(--gap-s);
    padding-top: var(--gap-m);
    border-top: 1px solid var(--rule);
  }

  .forced {
    gap: var(--gap-xs);
  }

  dl {
    display: grid;
    gap: 0.15rem var(--gap-xs);
    align-items: baseline;
    grid-template-columns: 4.75rem minmax(0, 1fr);
  }

  .own {
    --place: 4.75rem;
    display: grid;
    gap: var(--gap-xs);
  }

  dd button {
    color: var(--accent);
    font-weight: 650;
    text-align: left;
  }

  dd button:hover {
    text-decoration: underline;
  }
</style>
