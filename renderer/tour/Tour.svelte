<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import TourCard from './TourCard.svelte';

  const backend = useBackend();
  const screens = useScreens();
  let isOn = $state(backend.app?.settings.toured === false);

  function begin(): void {
    screens.go('Run');
    isOn = true;
  }

  function end(): void {
    isOn = false;
    // If the setting cannot be saved, the tour only comes again: no cause for a warning.
    if (!backend.app?.settings.toured) void backend.attempt('app.settings', { toured: true });
  }

  // Going to another screen is a way to skip it.
  $effect(() => {
    if (isOn && screens.current !== 'Run') end();
  });

  offerCommands(() => [{ label: 'Help: take the tour', group: 'Anywhere', run: begin }]);
</script>

{#if isOn}<TourCard onclose={end} />{/if}
