<script lang="ts">
  import type { InputOf } from '../../shared/commands/index.ts';
  import type { Ready } from '../../shared/views/awards.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { actAndTell } from '../characters/acting.ts';
  import ActionForm from '../characters/ActionForm.svelte';
  import SheetDialog from '../characters/SheetDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { ready }: { ready: Ready[] } = $props();
  const backend = useBackend();
  let chosen = $state.raw<Ready | null>(null);
  const view = live('character.view', () => chosen && { id: chosen.id });
  const offers = $derived(view.value?.offers.filter(({ id }) => id === chosen?.action) ?? []);

  async function advance(actor: number, move: Omit<InputOf<'character.act'>, 'actor'>): Promise<true | undefined> {
    const done = await actAndTell(backend, { actor, ...move });
    if (done) chosen = null;
    return done;
  }
</script>

<section class="stack" aria-label="Can advance">
  <h3>Can advance</h3>
  {#each ready as one (one.id)}
    <div class="row">
      <span class="grow"><b>{one.name}</b> {one.text}</span>
      <Button small label="Advance {one.name}" onclick={() => (chosen = one)}>Advance</Button>
    </div>
  {/each}
</section>

{#if chosen && view.value}
  {const { character } = $derived(view.value)}
  <!-- Where the game has no action for it, or none just now, it is done on the sheet. -->
  {#if offers.length > 0}
    <Dialog title="Advance {character.name}" onclose={() => (chosen = null)}>
      <ActionForm {offers} targets={[character]} onact={(move) => advance(character.id, move)} />
    </Dialog>
  {:else}
    <SheetDialog id={character.id} onclose={() => (chosen = null)} />
  {/if}
{/if}

<style>
  b {
    margin-right: var(--gap-xs);
    font-weight: 650;
  }
</style>
