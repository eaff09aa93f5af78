<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Split from '@lucide/svelte/icons/split';
  import type { PartyView } from '../../shared/views/parties.ts';
  import Button from '../ui/Button.svelte';
  import AtOnceDialog from './AtOnceDialog.svelte';
  import SplitDialog from './SplitDialog.svelte';

  /** What takes at least two of the party in hand. */
  let { party }: { party: PartyView } = $props();
  let open = $state<'at once' | 'split' | null>(null);
  const onclose = (): void => void (open = null);
</script>

{#if party.members.filter(({ presence }) => presence === 'present').length > 1}
  <Button look="quiet" small icon={Hourglass} onclick={() => (open = 'at once')}>Act at once</Button>
  <Button look="quiet" small icon={Split} onclick={() => (open = 'split')}>Split</Button>
{/if}
{#if open === 'at once'}<AtOnceDialog {onclose} />{:else if open === 'split'}<SplitDialog {party} {onclose} />{/if}
