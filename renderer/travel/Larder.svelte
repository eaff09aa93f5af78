<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import NumberInput from '../ui/NumberInput.svelte';
  import OptionalNumber from './OptionalNumber.svelte';

  const backend = useBackend();
  const rules = live('wayfaring.view', () => ({}));
</script>

{#if rules.value}
  {const { carried, heads, rations } = $derived(rules.value)}
  <div class="row">
    The party has
    <NumberInput
      label="Rations carried"
      relative
      value={carried}
      oncommit={(count) => backend.run('wayfaring.setRations', { count })}
    />
    and eats
    <OptionalNumber
      label="Rations eaten a day"
      value={rations.daily}
      placeholder={String(heads)}
      oncommit={(daily) => backend.run('wayfaring.setRations', { daily })}
    />
    a day
  </div>
{/if}
