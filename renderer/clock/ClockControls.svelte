<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ClockView } from '../../shared/views/world.ts';
  import { capitalised, duration } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import NumberInput from '../ui/NumberInput.svelte';

  let { clock }: { clock: ClockView } = $props();
  const backend = useBackend();

  const UNITS = { minutes: 60, hours: 3600, days: 86_400 };
  let timer = $state({ label: '', amount: 1, unit: UNITS.hours });

  async function startTimer(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const seconds = Math.round(timer.amount * timer.unit);
    if ((await backend.run('timer.add', { label: timer.label, seconds })) !== undefined) timer.label = '';
  }
</script>

<h3>Let time pass</h3>
<div class="row">
  <Button onclick={() => backend.run('clock.spend', { seconds: 600 })}>10 min</Button>
  <Button onclick={() => backend.run('clock.spend', { seconds: 3600 })}>1 h</Button>
  <Button onclick={() => backend.run('clock.advance', { parts: 1 })}>Next part</Button>
  <Button onclick={() => backend.run('clock.advance', { parts: clock.parts.length - clock.partIndex })}>
    Next day
  </Button>
</div>
<div class="row">
  <Labelled label="Day">
    <NumberInput value={clock.day} oncommit={(day) => backend.run('clock.set', { day, partIndex: clock.partIndex })} />
  </Labelled>
  <Labelled label="Part">
    <select
      value={clock.partIndex}
      onchange={(event) => backend.run('clock.set', { day: clock.day, partIndex: event.currentTarget.selectedIndex })}
    >
      {#each clock.parts as part, index (index)}<option value={index}>{capitalised(part)}</option>{/each}
    </select>
  </Labelled>
</div>

<h3 class="later">Timers</h3>
{#each clock.timers as { id, label, inSeconds, hidden } (id)}
  <div class="row">
    <span class="grow">{label}{hidden ? ' (secret)' : ''}</span>
    <span class="aside">in {duration(inSeconds)}</span>
    <Button look="quiet" small icon={X} label="Stop {label}" onclick={() => backend.run('timer.cancel', { id })} />
  </div>
{/each}
<form class="row" onsubmit={startTimer}>
  <input class="grow" size="8" aria-label="What happens" placeholder="Torch out" required bind:value={timer.label} />
  <input
    class="amount"
    aria-label="In how long"
    type="number"
    min="0.1"
    step="any"
    required
    bind:value={timer.amount}
  />
  <select aria-label="Unit" bind:value={timer.unit}>
    {#each Object.entries(UNITS) as [name, seconds] (name)}<option value={seconds}>{name}</option>{/each}
  </select>
  <Button type="submit">Start</Button>
</form>

<h3 class="later">Session {clock.session}, scene {clock.scene}</h3>
<div class="row">
  <Button onclick={() => backend.run('scene.start', {})}>New scene</Button>
  <Button onclick={() => backend.run('session.start', {})}>New session</Button>
</div>

<style>
  .later {
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }

  .amount {
    width: 3.5rem;
  }
</style>
