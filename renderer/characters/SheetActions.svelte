<script lang="ts">
  import type { ActionOffer, CharacterView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { actAndTell } from './acting.ts';
  import ActionForm from './ActionForm.svelte';
  import SheetSection from './SheetSection.svelte';

  type Props = { actor: number; offers: ActionOffer[]; targets: CharacterView[] };
  let { actor, offers, targets }: Props = $props();
  const backend = useBackend();
</script>

<SheetSection title="Outside a fight">
  <div><ActionForm {actor} {offers} {targets} onact={(move) => actAndTell(backend, { actor, ...move })} /></div>
</SheetSection>

<style>
  div :global(button) {
    align-self: start;
    max-width: 100%;
  }
</style>
