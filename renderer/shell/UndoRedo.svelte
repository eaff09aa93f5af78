<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import Button from '../ui/Button.svelte';

  const backend = useBackend();
  const history = live('history.view', () => ({}));
  const undo = $derived(history.value?.undo);
  const redo = $derived(history.value?.redo);

  /** The field that holds typing which is not yet committed. Its own undo comes first. */
  let typingIn: EventTarget | null = null;

  /** Behind a form that is half filled in, an undo would go unseen. A sheet shows the campaign itself. */
  const isFormUp = (): boolean => document.querySelector('dialog[open]:not([data-live])') !== null;

  async function move(way: 'undo' | 'redo', { tell = false } = {}): Promise<void> {
    if (isFormUp()) return;
    const done = await backend.run(`history.${way}`, {});
    if (!done || !tell) return;
    backend.notice = { tone: 'news', text: `${way === 'undo' ? 'Undid' : 'Redid'} “${done.label}”`, isPassing: true };
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    const field = event.target;
    if (field instanceof Element && field.closest('[data-own-undo]')) return;
    if (isFormUp() || (field === typingIn && (field as HTMLInputElement).value !== '')) return;
    event.preventDefault();
    void move(key === 'y' || event.shiftKey ? 'redo' : 'undo', { tell: true });
  }

  offerCommands(() => [
    { group: 'Anywhere', label: 'Undo', key: 'U', run: () => move('undo', { tell: true }) },
    { group: 'Anywhere', label: 'Redo', key: 'Shift+U', run: () => move('redo', { tell: true }) },
  ]);

  $effect(() =>
    backend.listen((event) => {
      if (event.kind === 'menu' && (event.item === 'undo' || event.item === 'redo'))
        void move(event.item, { tell: true });
    }),
  );
</script>

<svelte:window {onkeydown} oninput={({ target }) => (typingIn = target)} onchange={() => (typingIn = null)} />

<div class="row" data-repeats>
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
