<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Pin from '@lucide/svelte/icons/pin';
  import PinOff from '@lucide/svelte/icons/pin-off';
  import Swords from '@lucide/svelte/icons/swords';
  import X from '@lucide/svelte/icons/x';
  import { EACH_COLUMN } from '../../shared/tables.ts';
  import type { ResultView } from '../../shared/views/tables.ts';
  import { numeral, signed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import FindFromText from '../loot/FindFromText.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import PinChoices from './PinChoices.svelte';

  /** `named` says which table it is from. `inCell` is for one that is shown at the cell that it is pinned to. */
  type Props = { result: ResultView; latest?: boolean; named?: boolean; inCell?: boolean; onfight?: () => void };
  let { result, latest = false, named = false, inCell = false, onfight }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const { id, total, modifier, column, text, foes, rows, when, cell } = $derived(result);
  let pinning = $state(false);
  let looting = $state(false);

  const facts = $derived(
    [
      named && result.tableName,
      rows.length > 0 && column !== EACH_COLUMN && !inCell && `Rolled ${numeral(total)}`,
      modifier !== 0 && !inCell && `modifier ${signed(modifier)}`,
      column,
      when,
      cell && !inCell && `pinned to ${cell.name}`,
    ]
      .filter(Boolean)
      .join(' · '),
  );

  async function fight(): Promise<void> {
    const joining = foes.map((group) => ({ ...group, side: 'foes' }));
    if ((await backend.run('fight.bringIn', { joining })) === undefined) return;
    onfight?.();
    screens.go('Run');
  }
</script>

<article class={{ latest }} aria-label={inCell ? 'Pinned result' : latest ? 'Result' : 'Earlier result'}>
  <div class="row head">
    <span class="aside grow">{facts}</span>
    <Button
      look="quiet"
      small
      icon={Coins}
      label="Make loot of it"
      aria-expanded={looting}
      onclick={() => (looting = !looting)}
    />
    {#if inCell}
      <Button
        look="quiet"
        small
        icon={PinOff}
        label="Unpin"
        onclick={() => backend.run('result.pinToCell', { id, cell: null })}
      />
    {:else}
      <Button
        look="quiet"
        small
        icon={Pin}
        label="Pin to a cell or a note"
        aria-expanded={pinning}
        onclick={() => (pinning = !pinning)}
      />
      <Button
        look="quiet"
        small
        icon={X}
        label="Forget this result"
        onclick={() => backend.run('result.delete', { id })}
      />
    {/if}
  </div>
  <p class="read-aloud scroll">{text}</p>
  {#if foes.length > 0}
    <div class="row">
      <p class="aside grow">{foes.map(({ count, name }) => `${count} × ${name}`).join(', ')}</p>
      <Button look={latest ? 'plain' : 'quiet'} small icon={Swords} onclick={fight}>Fight them</Button>
    </div>
  {/if}
  {#if looting}<FindFromText name={result.tableName} {text} ondone={() => (looting = false)} />{/if}
  {#if pinning}<PinChoices {result} onclose={() => (pinning = false)} />{/if}
</article>

<style>
  article {
    flex: none;
    padding: 0.1rem var(--gap-xs) 0.35rem var(--gap-m);
    box-shadow: inset 2px 0 var(--rule-strong);
  }

  .latest {
    border-radius: var(--radius);
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  .head {
    gap: var(--gap-xs);
  }

  .read-aloud {
    max-height: 12lh;
    font-size: 1rem;
  }

  .latest .read-aloud {
    font-size: var(--text-l);
  }
</style>
