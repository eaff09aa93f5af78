<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { FoundRule } from '../../shared/views/palette.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useImporting } from '../import/importing.svelte.ts';
  import { chordOf } from '../keys/chords.ts';
  import { inGroups } from '../keys/groups.ts';
  import { offerCommands, offeredCommands, type OfferedCommand } from '../keys/registry.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Palette from './Palette.svelte';
  import PaletteForm from './PaletteForm.svelte';
  import RuleReading from './RuleReading.svelte';
  import { standingCommands, type Form } from './standing-commands.ts';

  const CHORD = 'Mod+K';
  const keys = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl+K';
  const backend = useBackend();
  const screens = useScreens();
  const importing = useImporting();

  /** What was on offer when the palette opened. Null while it is shut. */
  let commands = $state.raw<OfferedCommand[] | null>(null);
  let form = $state<Form | null>(null);
  let rule = $state.raw<FoundRule | null>(null);
  const means = { backend, screens, read: (found: FoundRule): void => void (rule = found) };

  function open(): void {
    const offered = offeredCommands().filter(({ key }) => key !== CHORD);
    commands = [
      ...inGroups(offered).flatMap(([, members]) => members),
      ...standingCommands({ backend, screens, importing, show: (next) => (form = next) }),
    ];
  }

  offerCommands(() => [{ label: 'Find or do anything', key: CHORD, group: 'Anywhere', ownKey: true, run: open }]);

  // Unlike other keys, it works while typing in a field.
  function onkeydown(event: KeyboardEvent): void {
    if (chordOf(event) !== CHORD || event.defaultPrevented) return;
    event.preventDefault();
    if (event.repeat) return;
    if (commands) commands = null;
    // Going elsewhere would throw away a form that is half filled in.
    else if (!document.querySelector('dialog[open]:not([data-live])')) open();
  }
</script>

<svelte:window {onkeydown} />

<Button look="quiet" icon={Search} label="Find or do anything" title="Find or do anything ({keys})" onclick={open} />
{#if commands}<Palette {commands} {means} onclose={() => (commands = null)} />{/if}
{#if form}<PaletteForm {form} onclose={() => (form = null)} />{/if}
{#if rule}<RuleReading {rule} onclose={() => (rule = null)} />{/if}
