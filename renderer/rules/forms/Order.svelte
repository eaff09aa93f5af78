<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Details from './Details.svelte';
  import { useForm } from './form.svelte.ts';
  import Problems from './Problems.svelte';
  import { only, type Keys } from './shapes.ts';
  import Row from './Row.svelte';
  import { dataOf, mapOf, textOf, type Edit } from './text/data.ts';
  import Tools from './Tools.svelte';
  import { keyLabel, optionLabel } from './wording.ts';

  /** The order of play, or each of those that the options pick from. */
  let { path, keys }: { path: Path; keys: Keys } = $props();
  const form = useForm();
  const given = $derived(form.at(path));
  const paths = $derived(Array.isArray(given) ? given.map((_, at) => [...path, at]) : [path]);

  /** What each way of ordering reads, and what it starts with. */
  const WAYS = new Map<string, { uses: string[]; fresh: object }>([
    ['hand', { uses: [], fresh: {} }],
    ['roll', { uses: ['roll', 'every', 'value', 'shared'], fresh: { roll: 'd20' } }],
    ['side', { uses: ['roll', 'every'], fresh: {} }],
    ['value', { uses: ['value'], fresh: { value: 0 } }],
  ]);
  const idleUnder = (by: string): string[] => WAYS.get('roll')!.uses.filter((key) => !WAYS.get(by)?.uses.includes(key));

  function change(order: Path, by: string): void {
    const held = mapOf(form.at(order));
    const lacking = [...mapOf(dataOf(WAYS.get(by)?.fresh))].filter(([key]) => !held.has(key));
    form.edit(
      ...[['by', by] as const, ...lacking].map(([key, value]): Edit => ({ kind: 'set', path: [...order, key], value })),
      ...idleUnder(by).map((key): Edit => ({ kind: 'remove', path: [...order, key] })),
    );
  }
</script>

<ul>
  {#each paths as order, at (at)}
    {const by = $derived(textOf(form.at([...order, 'by'])) || 'hand')}
    <li class={{ several: order !== path }}>
      <Row label={keyLabel('by', 'turns')}>
        <div class="row">
          <select aria-label="Order of play" value={by} onchange={(event) => change(order, event.currentTarget.value)}>
            {#each WAYS.keys() as way (way)}<option value={way}>{optionLabel('by', way)}</option>{/each}
          </select>
          {#if order !== path}<Tools path={order} name="order {at + 1}" {at} count={paths.length} />{/if}
        </div>
      </Row>
      <Problems problems={[...form.problemsAt(order), ...form.problemsUnder([...order, 'by'])]} />
      <Details
        path={order}
        keys={order === path && by === 'hand' ? only(keys, []) : keys}
        scope="turns"
        first={by === 'value' ? ['value'] : ['roll', 'every']}
        except={['by']}
        idle={idleUnder(by)}
      />
    </li>
  {/each}
</ul>
{#if Array.isArray(given)}<Problems problems={form.problemsAt(path)} />{/if}

<style>
  li {
    display: grid;
    gap: 0.3rem;
  }

  .several {
    margin-bottom: var(--gap-m);
    padding-left: var(--gap-m);
    border-left: 2px solid var(--rule);
  }
</style>
