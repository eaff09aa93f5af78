<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { byName, fieldOf, inheritedFields } from './declared.ts';
  import Details from './Details.svelte';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';
  import { idFrom } from './ids.ts';
  import { idleKeys, kindEdits, KINDS } from './kinds.ts';
  import Line from './Line.svelte';
  import Problems from './Problems.svelte';
  import Row from './Row.svelte';
  import type { Keys } from './shapes.ts';
  import type { Edit } from './text/data.ts';
  import { optionLabel } from './wording.ts';

  /** A field, a column or an input: its kind decides what else it is asked. */
  type Props = { path: Path; keys: Keys; first: string[] };
  let { path, keys, first }: Props = $props();
  const form = useForm();

  const id = $derived(String(path.at(-1)));
  const base = $derived(path.length === 2 ? byName(inheritedFields(form.inherited, path[0]), id) : undefined);
  const field = $derived(fieldOf(id, form.at(path), base));
  const kind = $derived(field.kind === 'text' ? (field.holds ?? 'text') : field.kind);
  const isPicked = $derived(form.at([...path, 'from']) !== undefined);
  const kinds = $derived(KINDS.filter((each) => each !== 'list' || keys.has('columns')));
  /** A choice is not written until it has something to choose. */
  let awaitsChoice = $state(false);
  let asking = $state<HTMLElement>();

  function rekind(to: string): void {
    awaitsChoice = to === 'choice' && !('options' in field && field.options.length > 0);
    if (awaitsChoice) void focusSoon(() => asking);
    else if (to !== kind) form.edit(...kindEdits(path, form.at(path), kind, to));
  }

  function beginChoices(label: string): void {
    const choices: Edit = { kind: 'set', path: [...path, 'choices', idFrom(label)], value: label };
    form.edit(...kindEdits(path, form.at(path), kind, 'choice'), choices);
    awaitsChoice = false;
  }

  const own = $derived(
    isPicked ? ['from', 'or'] : ['choices', 'noun', 'columns', ...(kind === 'list' ? [] : ['default']), ...first],
  );
</script>

{#if !isPicked}
  <Row label="Holds">
    <select
      aria-label="Holds"
      value={awaitsChoice ? 'choice' : kind}
      onchange={(event) => rekind(event.currentTarget.value)}
    >
      {#each kinds as each (each)}<option value={each}>{optionLabel('kind', each)}</option>{/each}
    </select>
  </Row>
{/if}
<Problems problems={form.problemsUnder([...path, 'kind'])} />
{#if awaitsChoice}
  <Row label="Choices">
    <div bind:this={asking}>
      <Line value="" label="First choice" placeholder="The first of them. Enter adds it" oncommit={beginChoices} />
    </div>
  </Row>
{:else}
  {#key kind}<Details {path} {keys} scope="fields" first={own} except={['label', 'kind']} idle={idleKeys(kind)} />{/key}
{/if}
