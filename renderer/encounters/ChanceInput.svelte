<script lang="ts">
  import type { Chance } from '../../shared/tables.ts';
  import { chanceWords, notAChance, readChance } from '../tables/typed.ts';
  import DraftInput from '../ui/DraftInput.svelte';

  type Props = { label: string; value: Chance; oncommit: (chance: Chance) => Promise<string | null> };
  let { label, value, oncommit }: Props = $props();

  function commit(text: string): Promise<string | null> | string {
    const chance = readChance(text);
    return chance ? oncommit(chance) : notAChance(text);
  }
</script>

<DraftInput class="short" {label} value={chanceWords(value)} oncommit={commit} />
