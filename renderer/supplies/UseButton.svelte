<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Hand from '@lucide/svelte/icons/hand';
  import type { Item } from '../../shared/ruleset.ts';
  import type { Holder } from '../../shared/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';

  /** Shows nothing for a thing that is not used up, such as a sword. */
  let { holder, item }: { holder: Holder; item: Item } = $props();
  const backend = useBackend();
  const use = live('supply.useOf', () => ({ holder, name: item.name }));
</script>

{#if use.value}
  <Button
    look="quiet"
    small
    icon={use.value.verb === 'Light' ? Flame : Hand}
    label="{use.value.verb} {item.name}"
    title={use.value.hint}
    onclick={() => backend.run('supply.use', { holder, name: item.name })}
  />
{/if}
