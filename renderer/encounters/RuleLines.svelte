<script lang="ts">
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { BY_DAY, BY_NIGHT, wordPart, type Scope } from '../../shared/tables.ts';
  import type { RulesView } from '../../shared/views/encounters.ts';
  import type { TableListing } from '../../shared/views/tables.ts';
  import { folded } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import RuleFields from './RuleFields.svelte';
  import { ruleFor, rulesFor, scopeWords } from './scopes.ts';

  /** One place's rule, and under it those for certain times of day. `children` name the place. */
  type Props = {
    mapId: number;
    scope: Scope;
    rules: RulesView;
    tables: TableListing[];
    parts: string[];
    unset: { chance: string; table: string };
    children: Snippet;
  };
  let { mapId, scope, rules, tables, parts, unset, children }: Props = $props();
  const backend = useBackend();

  /** A new line is saved only once it holds something. */
  let begun = $state<string[]>([]);
  const times = $derived([BY_DAY, BY_NIGHT, ...parts]);
  const saved = $derived(rulesFor(rules, scope).flatMap(({ part }) => part || []));
  const shown = $derived(
    [...new Set([...times, ...saved])].filter((part) => saved.includes(part) || begun.includes(part)),
  );
  const open = $derived(times.filter((part) => !shown.includes(part)));

  function begin(part: string, close: () => void): void {
    begun = [...begun, part];
    close();
  }

  function remove(part: string): void {
    begun = begun.filter((other) => other !== part);
    if (saved.includes(part))
      void backend.run('map.setRule', { mapId, scope, part, chance: null, tableId: null, forced: null });
  }
</script>

<div class="line">
  {@render children()}
  <RuleFields {mapId} {scope} part="" rule={ruleFor(rules, scope)} {tables} {unset} />
  {#if open.length > 0}
    <Popover label="Time of day" align="end">
      {#snippet trigger(props)}
        <Button {...props} look="quiet" small icon={SunMoon} label="Vary {scopeWords(scope)} by time of day" />
      {/snippet}
      {#snippet children(close)}
        <p class="aside">Another chance or table…</p>
        <div class="times row wrap">
          {#each open as part (part)}
            <Button small onclick={() => begin(part, close)}>{wordPart(part)}</Button>
          {/each}
        </div>
      {/snippet}
    </Popover>
  {/if}
</div>
{#each shown as part (part)}
  {const isKnown = $derived(parts.length === 0 || times.some((other) => folded(other) === folded(part)))}
  <div class="line">
    <i class={['clip', { gone: !isKnown }]} title={isKnown ? undefined : 'The day no longer has this part.'}>
      {wordPart(part)}
    </i>
    <RuleFields
      {mapId}
      {scope}
      {part}
      rule={ruleFor(rules, scope, part)}
      {tables}
      unset={{ chance: 'as above', table: 'as above' }}
    />
    <Button look="quiet" small icon={X} label="Remove {scopeWords(scope, part)}" onclick={() => remove(part)} />
  </div>
{/each}

<style>
  .line {
    --control: 1.625rem;
    display: grid;
    grid-template-columns: var(--place, 7.75rem) 4.75rem minmax(0, 1fr) 1.625rem;
    gap: var(--gap-xs);
    align-items: center;
  }

  .line :global(:is(input, select)) {
    padding-block: 0;
  }

  .line > :global(.refusal) {
    order: 1;
  }

  i {
    padding-right: var(--gap-xs);
    color: var(--ink-soft);
    text-align: right;
  }

  .gone {
    text-decoration: line-through;
  }

  .times {
    width: 15rem;
    gap: var(--gap-xs);
  }
</style>
