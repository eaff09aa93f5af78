<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Failure } from '../../shared/failure.ts';
  import { numeral } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import QuickRoll from '../results/QuickRoll.svelte';
  import Button from '../ui/Button.svelte';
  import { atPauses } from '../ui/pause.svelte.ts';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import OddsBars from './OddsBars.svelte';

  const backend = useBackend();
  let input = $state<HTMLInputElement>();
  let dice = $state('');
  let refused = $state<Failure | null>(null);
  let last = '';

  const settled = atPauses(() => dice);
  const query = live('dice.odds', () => (settled.value.trim() ? { dice: settled.value } : null));
  const odds = $derived(dice.trim() && !query.failure ? query.value : undefined);

  async function roll(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = dice;
    const outcome = await backend.attempt('dice.roll', { dice: typed });
    refused = outcome.kind === 'failed' ? outcome.failure : null;
    if (outcome.kind === 'done') [last, dice] = [typed, dice === typed ? '' : dice];
    const { offset, length = 0 } = refused?.place ?? {};
    if (offset === undefined) return;
    input?.focus();
    input?.setSelectionRange(offset, offset + length);
  }

  function recall(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' || dice !== '') return;
    event.preventDefault();
    dice = last;
  }
</script>

<div class="bar stack">
  {#if refused}
    <Problem text={refused.message} />
  {:else if odds}
    <div aria-label="Odds" role="group">
      <p>{odds.reading}</p>
      <OddsBars {odds} />
      <p class="aside">
        {numeral(Number(odds.mean.toFixed(2)))} on average · {odds.exact ? 'exact odds' : 'an estimate'}
      </p>
      {#each odds.hints as hint (hint)}<Problem mild text={hint} />{/each}
    </div>
  {/if}
  <div class="row wrap">
    <form class="row grow" onsubmit={roll}>
      <input
        class="grow"
        aria-label="Dice"
        placeholder="2d6+1, 4d6kh3"
        autocomplete="off"
        spellcheck="false"
        bind:this={input}
        bind:value={dice}
        oninput={() => (refused = null)}
        onkeydown={recall}
        {@attach keyed('Dice and tables', 'Type dice to roll', '/')}
      />
      <Button type="submit" icon={Dices}>Roll</Button>
    </form>
    <QuickRoll />
  </div>
  <div class="row wrap">
    <span class="caption grow">Real dice for</span>
    <Segmented
      label="Real dice for"
      value={backend.app?.settings.realDice ?? 'none'}
      options={[
        { id: 'none', label: 'Nobody' },
        { id: 'players', label: 'Players' },
        { id: 'all', label: 'Everyone' },
      ]}
      onchange={(realDice) => backend.run('app.settings', { realDice })}
    />
  </div>
</div>

<style>
  .bar {
    gap: var(--gap-s);
    padding: var(--gap-s) var(--gap-m);
    border-top: 1px solid var(--rule);
  }

  form {
    flex-basis: 11rem;
  }

  .caption {
    flex-basis: 4rem;
  }

  .wrap {
    row-gap: var(--gap-xs);
  }

  [role='group'] {
    display: grid;
    gap: var(--gap-xs);
    max-height: 16rem;
    overflow-y: auto;
  }
</style>
