<script lang="ts">
  import List from '@lucide/svelte/icons/list-ordered';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import TableFinder from './TableFinder.svelte';
</script>

<Popover label="Roll on a table" align="end">
  {#snippet trigger(props)}<Button {...props} icon={List} title="Roll on any table, and see what has come up">
      Table
    </Button>{/snippet}
  {#snippet children(close)}<TableFinder onfight={close} />{/snippet}
</Popover>
