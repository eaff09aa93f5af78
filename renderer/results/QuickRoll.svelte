<script lang="ts">
  import List from '@lucide/svelte/icons/list-ordered';
  import { keyed } from '../keys/keyed.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import TableFinder from './TableFinder.svelte';
</script>

<Popover label="Roll on a table" align="end">
  {#snippet trigger(props)}<Button
      {...props}
      icon={List}
      {@attach keyed('Dice and tables', 'Roll on any table…', 'T')}
      title="Roll on any table, and see what has come up"
    >
      Table
    </Button>{/snippet}
  {#snippet children(close)}<TableFinder onfight={close} />{/snippet}
</Popover>
