<script lang="ts">
  import type { EncounterRule, Scope } from '../../shared/tables.ts';
  import type { TableListing } from '../../shared/views/tables.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { chanceWords, notAChance, readChance } from '../tables/typed.ts';
  import DraftInput from '../ui/DraftInput.svelte';
  import LongOptions from '../ui/LongOptions.svelte';
  import { refusalOf } from '../ui/refusal.ts';
  import { scopeWords } from './scopes.ts';

  /** A rule's chance and table, as two cells of the parent's grid. `unset` words what holds where they are empty. */
  type Props = {
    mapId: number;
    scope: Scope;
    part: string;
    rule: EncounterRule | undefined;
    tables: TableListing[];
    unset: { chance: string; table: string };
  };
  let { mapId, scope, part, rule, tables, unset }: Props = $props();
  const backend = useBackend();

  function setChance(text: string): Promise<string | null> | string {
    const chance = readChance(text);
    if (!chance && text.trim()) return notAChance(text);
    return refusalOf(backend.attempt('map.setRule', { mapId, scope, part, chance }));
  }

  function setTable(id: string): void {
    void backend.run('map.setRule', { mapId, scope, part, tableId: id ? Number(id) : null });
  }
</script>

<DraftInput
  class={rule?.chance ? '' : 'faint'}
  label="Chance for {scopeWords(scope, part)}"
  placeholder={unset.chance}
  value={rule?.chance ? chanceWords(rule.chance) : ''}
  oncommit={setChance}
/>
<select
  class={{ unset: !rule?.tableId }}
  aria-label="Table for {scopeWords(scope, part)}"
  value={rule?.tableId ?? ''}
  onchange={(event) => setTable(event.currentTarget.value)}
>
  <option value="">{unset.table}</option>
  <LongOptions items={tables} chosen={rule?.tableId} />
</select>

<style>
  select {
    padding-inline: var(--gap-xs);
    text-overflow: ellipsis;
  }

  .unset {
    color: var(--ink-faint);
  }

  .unset:not(:hover, :focus) {
    border-color: var(--rule);
    background-color: var(--page);
  }

  option {
    color: var(--ink);
  }
</style>
