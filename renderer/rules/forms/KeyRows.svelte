<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { capitalised } from '../../../shared/words.ts';
  import { useForm } from './form.svelte.ts';
  import InText from './InText.svelte';
  import Row from './Row.svelte';
  import { fitting, keysOf, type Keys } from './shapes.ts';
  import Slot from './Slot.svelte';
  import { keyLabel } from './wording.ts';

  /** A row for each of the `shown` keys of what stands at `path`. `scope` is its section or its verb. */
  type Props = { path: Path; keys: Keys; shown: string[]; scope: string };
  let { path, keys, shown, scope }: Props = $props();
  const form = useForm();

  function isWide(key: string): boolean {
    const known = keys.get(key);
    const shape = known && fitting(known.shape, form.at([...path, key]));
    if (known?.shape.kind === 'either' && key === 'choices') return false;
    return shape?.kind === 'steps' || keysOf(shape?.kind === 'list' ? shape.of : shape).size > 0;
  }
</script>

{#each shown as key (key)}
  {const known = $derived(keys.get(key))}
  {const label = $derived(known ? capitalised(keyLabel(key, scope)) : key)}
  <Row {label} path={[...path, key]} help={known?.help} wide={isWide(key)}>
    {#if known}
      <Slot path={[...path, key]} {...known} {label} {scope} />
    {:else}
      <InText path={[...path, key]} />
    {/if}
  </Row>
{/each}
