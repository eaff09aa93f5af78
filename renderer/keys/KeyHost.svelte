<script lang="ts">
  import { chordOf } from './chords.ts';
  import KeySheet from './KeySheet.svelte';
  import { leftover } from './leftover.ts';
  import { lines } from './line.svelte.ts';
  import LineDialog from './LineDialog.svelte';
  import { followRow } from './moved-row.ts';
  import { isSpokenFor } from './presses.ts';
  import { offerCommands, offeredCommands } from './registry.svelte.ts';

  let listing = $state(false);
  offerCommands(() => [{ group: 'Anywhere', label: 'List the keys', key: '?', run: () => (listing = true) }]);

  // A line must not outlast the campaign that it asks about.
  $effect(() => () => (lines.open = null));

  function onfocusin(event: FocusEvent): void {
    leftover.focused(event);
    followRow(event);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isSpokenFor(event) && !leftover.yields(event)) return;
    const chord = chordOf(event);
    const command = offeredCommands().findLast(({ key, ownKey }) => key === chord && !ownKey);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) void command.run();
  }
</script>

<svelte:window {onkeydown} onclickcapture={(event) => leftover.clicked(event)} {onfocusin} />

{#if listing}<KeySheet onclose={() => (listing = false)} />{/if}
{#if lines.open}{#key lines.open}<LineDialog open={lines.open} />{/key}{/if}
