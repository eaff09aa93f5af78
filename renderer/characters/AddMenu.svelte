<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';

  /** A section's Add button. `children` is given the function that closes its menu. */
  type Props = { label: string; disabled?: boolean; children: Snippet<[() => void]> };
  let { label, disabled = false, children }: Props = $props();
</script>

<Popover {label} align="end" {children}>
  {#snippet trigger(props)}
    <Button {...props} look="quiet" small icon={Plus} {label} {disabled}>Add</Button>
  {/snippet}
</Popover>
