<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Branches from './Branches.svelte';
  import Choices from './Choices.svelte';
  import Entries from './Entries.svelte';
  import { useForm } from './form.svelte.ts';
  import InText from './InText.svelte';
  import Leaf from './Leaf.svelte';
  import Order from './Order.svelte';
  import Details from './Details.svelte';
  import Pairs from './Pairs.svelte';
  import Problems from './Problems.svelte';
  import Several from './Several.svelte';
  import { fitting, keysOf, type Shape } from './shapes.ts';
  import Steps from './Steps.svelte';
  import { nounOf } from './wording.ts';

  /** The right editor for whatever the format has at `path`. */
  type Props = { path: Path; shape: Shape; label: string; scope: string; help?: string };
  let { path, shape: given, label, scope, help = '' }: Props = $props();
  const form = useForm();
  const key = $derived(path.at(-1));
  const shape = $derived(fitting(given, form.at(path)));
  const keys = $derived(keysOf(shape));
</script>

{#if !shape}
  <InText {path} />
{:else if key === 'choices' && given.kind === 'either'}
  <Choices {path} />
{:else if key === 'order' && scope === 'turns'}
  <Order {path} keys={keysOf(given)} />
{:else if shape.kind === 'steps'}
  <Steps {path} />
{:else if shape.kind === 'record' && keys.has('do')}
  <Branches {path} {keys} />
{:else if shape.kind === 'record' && keys.size > 0}
  <Entries {path} {keys} noun={nounOf(path)} />
{:else if shape.kind === 'record'}
  <Pairs {path} shape={shape.of} noun={nounOf(path)} />
{:else if shape.kind === 'object'}
  <Problems problems={form.problemsAt(path)} />
  <Details {path} {keys} {scope} />
{:else if shape.kind === 'list' && shape.of.kind !== 'enum'}
  <Several {path} shape={shape.of} {label} {scope} />
{:else}
  <Leaf {path} {shape} {label} {scope} {help} />
  <Problems problems={form.problemsUnder(path)} />
{/if}
