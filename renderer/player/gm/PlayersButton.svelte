<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import { watchPlayerStatus } from '../../backend/players.svelte.ts';
  import { chordOf } from '../../keys/chords.ts';
  import { isTyping } from '../../keys/presses.ts';
  import { offerCommands } from '../../keys/registry.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { resultOf } from '../../ui/refusal.ts';
  import { desk, openPlayerWindow } from './desk.svelte.ts';
  import PlayersDialog from './PlayersDialog.svelte';

  const backend = useBackend();
  const status = watchPlayerStatus(backend);
  const isBlank = $derived(status.current?.blank ?? false);

  async function blank(): Promise<void> {
    // Not queued, so that it need not wait behind a question.
    const done = resultOf(backend, await backend.read('players.blank', {}));
    if (!done || desk.open) return;
    const text = done.blank ? 'The players’ screen is blank. B brings it back.' : 'The players’ screen is back.';
    backend.notice = { tone: 'news', text };
  }

  /** Unlike other keys it works under a dialog, as hiding the screen cannot wait for that to close. */
  function onkeydown(event: KeyboardEvent): void {
    if (chordOf(event) !== 'B' || event.repeat || event.defaultPrevented) return;
    if (isTyping(event) && !(event.target instanceof Element && event.target.hasAttribute('data-numbers'))) return;
    event.preventDefault();
    void blank();
  }

  const group = 'Players';
  offerCommands(() => [
    { group, label: `${isBlank ? 'Bring back' : 'Blank'} the players’ screen`, key: 'B', ownKey: true, run: blank },
    {
      group,
      label: 'Choose what the players see',
      also: 'reveal hide alias show picture text handout screen TV',
      key: 'Shift+B',
      run: () => (desk.open = true),
    },
    {
      group,
      label: 'Open the players’ window',
      also: 'second screen TV monitor',
      run: () => openPlayerWindow(backend),
    },
    {
      group,
      label: 'Take down what the players are shown',
      also: 'it picture text',
      run: () => backend.run('players.takeDown', {}),
    },
  ]);

  $effect(() => () => (desk.open = false));
</script>

<svelte:window {onkeydown} />

<Button
  look="quiet"
  icon={isBlank ? MonitorOff : Monitor}
  label="Players’ screen{isBlank ? ', blank' : ''}"
  onclick={() => (desk.open = true)}
/>
{#if desk.open && status.current}<PlayersDialog status={status.current} onclose={() => (desk.open = false)} />{/if}
