<script lang="ts">
  import { USUAL_CHANCE, type Scope } from '../../shared/tables.ts';
  import type { RulesView } from '../../shared/views/encounters.ts';
  import { counted } from '../../shared/words.ts';
  import { ruleFor, scopeWords, WHOLE_MAP } from '../encounters/scopes.ts';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { problemWith, type Attachment } from './attachment.ts';
  import { chanceWords } from './typed.ts';

  type Props = { rules: RulesView; value: Attachment; onchange: (value: Attachment) => void };
  let { rules, value, onchange }: Props = $props();

  const groups = $derived([
    { label: 'Terrain', kind: 'terrain' as const, places: rules.terrains },
    { label: 'Region', kind: 'region' as const, places: rules.regions },
    { label: 'Along a path', kind: 'path' as const, places: rules.pathKinds },
  ]);
  const present = $derived(value.scope ? ruleFor(rules, value.scope) : undefined);
  const standing = $derived(present?.chance ?? ruleFor(rules, WHOLE_MAP)?.chance ?? USUAL_CHANCE);
  /** A chance is judged once the GM has finished typing it. */
  let typing = $state(false);
  const problem = $derived(typing ? null : problemWith(value));

  const keyOf = (scope: Scope | null): string => (scope ? `${scope.kind}:${scope.target}` : '');

  function choose(key: string): void {
    const scopes = groups.flatMap(({ kind, places }) => places.map(({ name }) => ({ kind, target: name })));
    onchange({ ...value, scope: [WHOLE_MAP, ...scopes].find((scope) => keyOf(scope) === key) ?? null });
  }
</script>

<div class="fields">
  <Labelled label="Attach to">
    <select aria-label="Attach to" value={keyOf(value.scope)} onchange={(event) => choose(event.currentTarget.value)}>
      <option value="">Nothing yet</option>
      <option value={keyOf(WHOLE_MAP)}>{scopeWords(WHOLE_MAP)}</option>
      {#each groups.filter(({ places }) => places.length > 0) as { label, kind, places } (kind)}
        <optgroup {label}>
          {#each places as { name: target, cells } (target)}
            <option value={keyOf({ kind, target })}>{scopeWords({ kind, target })} ({counted(cells, 'cell')})</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  </Labelled>
  <Labelled label="Chance">
    <input
      value={value.chance}
      disabled={!value.scope}
      placeholder={['path', 'region'].includes(value.scope?.kind ?? '') && !present?.chance
        ? 'as terrain'
        : chanceWords(standing)}
      oninput={(event) => {
        typing = true;
        onchange({ ...value, chance: event.currentTarget.value });
      }}
      onchange={() => (typing = false)}
    />
  </Labelled>
  {#if problem}<Problem text={problem} />{/if}
  {#if present?.tableId}<p class="aside">This takes the place of the table that is attached there now.</p>{/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6rem;
    gap: var(--gap-xs) var(--gap-s);
  }

  .fields > :global(p) {
    grid-column: 1 / -1;
  }

  input:disabled {
    opacity: 0.45;
  }
</style>
