<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { capitalised } from '../../../shared/words.ts';
  import Button from '../../ui/Button.svelte';
  import Menu from './Menu.svelte';
  import type { Keys } from './shapes.ts';
  import { keyLabel } from './wording.ts';

  /** Offers the keys that are not yet shown. With `name`, it is an icon among a step's tools. */
  type Props = { keys: Keys; shown: string[]; scope: string; name?: string; onpick: (key: string) => void };
  let { keys, shown, scope, name, onpick }: Props = $props();

  const items = $derived(
    [...keys]
      .filter(([key]) => !shown.includes(key))
      .map(([key, { help }]) => ({ key, help, label: capitalised(keyLabel(key, scope)) })),
  );
</script>

{#if items.length > 0}
  <Menu label="More" {items} onpick={({ key }) => onpick(key)}>
    {#snippet trigger(props)}
      {#if name}
        <Button {...props} look="quiet" small icon={Ellipsis} label="More for {name}" />
      {:else}
        <Button {...props} look="quiet" small icon={Ellipsis}>More</Button>
      {/if}
    {/snippet}
  </Menu>
{/if}
