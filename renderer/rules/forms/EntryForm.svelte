<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { fieldsOf, inheritedFields } from './declared.ts';
  import Details from './Details.svelte';
  import FieldForm from './FieldForm.svelte';
  import { useForm } from './form.svelte.ts';
  import GearForm from './GearForm.svelte';
  import InText from './InText.svelte';
  import Naming from './Naming.svelte';
  import Pairs from './Pairs.svelte';
  import Problems from './Problems.svelte';
  import type { Keys } from './shapes.ts';
  import Shared from './Shared.svelte';

  type Props = { path: Path; keys: Keys; label: string; first: string[]; isInherited: boolean };
  let { path, keys, label, first, isInherited }: Props = $props();
  const form = useForm();
  const under = $derived(String(path.at(-2)));
  const entry = $derived(form.at(path));
  const canBeLearned = $derived(
    fieldsOf(form.at(['fields']), inheritedFields(form.inherited, 'fields')).some(({ kind }) => kind === 'picks'),
  );
</script>

<div class="entry single">
  {#if entry !== null && !(entry instanceof Map)}
    <InText {path} />
  {:else}
    <Naming {path} {label} hasLabel={keys.has('label')} {isInherited} />
    <Shared {path} />
    <Problems problems={form.problemsAt(path)} />
    {#if under === 'gear'}
      <GearForm {path} />
    {:else if under === 'tables'}
      <div class="rows"><Pairs {path} shape={{ kind: 'value' }} noun="a row" /></div>
    {:else if keys.has('choices')}
      <FieldForm {path} {keys} {first} />
    {:else}
      <Details
        {path}
        {keys}
        scope={under}
        except={['label']}
        first={canBeLearned && form.inherited ? [...first, 'learned'] : first}
      />
    {/if}
  {/if}
</div>

<style>
  .entry {
    padding: 0.15rem 0 var(--gap-m) 0.95rem;
  }
</style>
