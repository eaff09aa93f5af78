<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tick, type Snippet } from 'svelte';
  import { hasMarkup } from '../../shared/markup/plain.ts';
  import Button from '../ui/Button.svelte';
  import Markdown from './Markdown.svelte';

  /** Shows the text set, with live links and dice, in place of its box (`children`), unless it is plain or being typed. */
  type Props = { text: string; label: string; captioned?: boolean; serif?: boolean; children: Snippet };
  let { text, label, captioned = false, serif = false, children }: Props = $props();
  let editing = $state(false);
  let box = $state<HTMLElement>();
  /** The click that left the box is not over. To swap now would move its target from under it. */
  let lingering = $state(false);
  let pressed = false;
  const set = $derived(!editing && !lingering && hasMarkup(text));

  function leave(): void {
    editing = !document.hasFocus();
    lingering = pressed;
  }

  function release(): void {
    pressed = false;
    if (lingering) setTimeout(() => (lingering = false));
  }

  async function edit(): Promise<void> {
    editing = true;
    await tick();
    box?.querySelector('textarea')?.focus();
  }
</script>

<svelte:window
  onpointerdowncapture={() => (pressed = true)}
  onpointerupcapture={release}
  onpointercancelcapture={release}
/>

{#if set}
  <div class={['set', { 'read-aloud': serif }]}>
    {#if captioned}<span class="caption">{label}</span>{/if}
    <Markdown {text} />
    <Button look="quiet" small icon={Pencil} label="Edit {label}" onclick={edit} />
  </div>
{/if}
<!-- Hidden and not removed, so that it keeps whatever it has not yet saved. -->
<div class={['box', { away: set }]} bind:this={box} onfocusin={() => (editing = true)} onfocusout={leave}>
  {@render children()}
</div>

<style>
  .set {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--gap-xs);
  }

  .caption {
    grid-column: 1 / -1;
  }

  .box {
    display: contents;
  }

  .away {
    display: none;
  }
</style>
