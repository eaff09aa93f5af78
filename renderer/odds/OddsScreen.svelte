<script lang="ts">
  import Tabbed from '../ui/Tabbed.svelte';
  import ActionOdds from './ActionOdds.svelte';
  import { useBench } from './bench.svelte.ts';
  import DiceOdds from './DiceOdds.svelte';

  const TABS = [
    { id: 'dice', label: 'Dice' },
    { id: 'action', label: 'An action' },
  ] as const;
  const bench = useBench();
</script>

<Tabbed label="Odds of" tabs={TABS} value={bench.tab} onchange={(tab) => (bench.tab = tab)}>
  {#if bench.tab === 'dice'}<DiceOdds />{:else}<ActionOdds />{/if}
</Tabbed>
