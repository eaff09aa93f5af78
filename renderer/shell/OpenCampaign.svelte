<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Shell from './Shell.svelte';

  const campaign = live('campaign.view', () => ({}));
</script>

<Loaded query={campaign}>
  {#snippet children(view)}<Shell campaign={view} />{/snippet}
</Loaded>
