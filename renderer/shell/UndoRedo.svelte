<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';

  const backend = useBackend();
  const history = live('history.view', () => ({}));
  const undo = $derived(history.value?.undo);
  const redo = $derived(history.value?.redo);

  /** The field that holds typing which is not yet committed. Its own undo comes first. */
  let typingIn: EventTarget | null = null;

  function move(way: 'undo' | 'redo'): void {
    if (!backend.prompt) void backend.run(`history.${way}`, {});
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    const field = event.target;
    if (field === typingIn && (field as HTMLInputElement).value !== '') return;
    event.preventDefault();
    move(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  $effect(() =>
    backend.listen((event) => {
      if (event.kind === 'menu' && (event.item === 'undo' || event.item === 'redo')) move(event.item);
    }),
  );
</script>

<svelte:window {onkeydown} oninput={({ target }) => (typingIn = target)} onchange={() => (typingIn = null)} />

<div class="row">
  <Button
    look="quiet"
    icon={Undo2}
    label={undo ? `Undo “${undo}”` : 'Undo'}
    disabled={!undo}
    onclick={() => move('undo')}
  >
    <span class="clip">{undo ?? 'Undo'}</span>
  </Button>
  <Button
    look="quiet"
    icon={Redo2}
    label={redo ? `Redo “${redo}”` : 'Redo'}
    disabled={!redo}
    onclick={() => move('redo')}
  />
</div>

<style>
  div {
    justify-content: flex-end;
    gap: 0;
    font-size: var(--text-s);
  }

  div > :global(:first-child) {
    flex: 0 1 auto;
    min-width: 0;
    padding-inline: var(--gap-s);
  }
</style>
