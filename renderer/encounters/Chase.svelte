<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Chance } from '../../shared/tables.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import { chanceWords } from '../tables/typed.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';

  let { outcome, chance }: { outcome: 'evaded' | 'pursued'; chance: Chance } = $props();
  const backend = useBackend();

  const WORDS = {
    evaded: { label: 'Evade', ruled: 'The party gets away', rolled: 'Roll to get away', otherwise: 'is caught' },
    pursued: { label: 'Pursue', ruled: 'It ends in pursuit', rolled: 'Roll to catch up', otherwise: 'catches up' },
  };
  const { label, ruled, rolled, otherwise } = $derived(WORDS[outcome]);

  function end(roll: boolean, close: () => void): void {
    void backend.run('encounter.end', { outcome, roll });
    close();
  }
</script>

<Popover {label}>
  {#snippet trigger(props)}<Button
      {...props}
      small
      {@attach keyed('Encounter', `${label}…`, outcome === 'evaded' ? 'Shift+L' : 'Shift+K')}
    >
      {label}
    </Button>{/snippet}
  {#snippet children(close)}
    <Button onclick={() => end(false, close)}>{ruled}</Button>
    <Button icon={Dices} onclick={() => end(true, close)}>{rolled}: {chanceWords(chance)}</Button>
    <p class="aside">If the party {otherwise}, the encounter goes on.</p>
  {/snippet}
</Popover>
