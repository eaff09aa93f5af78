<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Button from '../../ui/Button.svelte';
  import { focusSoon } from './focus.ts';
  import Line from './Line.svelte';
  import { oneOf, type Suggestion } from './suggest.ts';

  /** A button that turns into a line, for the name of something new. */
  type Props = {
    /** With its article: "a field". */
    noun: string;
    placeholder?: string;
    offers?: Suggestion[];
    prominent?: boolean;
    /** Gives the reason where the name is refused. */
    onadd: (name: string) => string | void;
  };
  let { noun, placeholder = 'Its name', offers, prominent = false, onadd }: Props = $props();
  let isNaming = $state(false);
  let wrapper = $state<HTMLElement>();

  function begin(): void {
    isNaming = true;
    void focusSoon(() => wrapper);
  }

  function add(name: string): string | void {
    const refusal = onadd(name);
    if (refusal) return refusal;
    isNaming = false;
    // Unless the caret has gone on to what was added.
    void focusSoon(() => (document.activeElement === document.body ? wrapper : null), 'button');
  }

  function leave({ target }: FocusEvent): void {
    if (target instanceof HTMLTextAreaElement && target.value.trim() === '') isNaming = false;
  }
</script>

<div class="row" bind:this={wrapper} onfocusout={leave}>
  {#if isNaming}
    <Line value="" label="Name of {noun} to add" {placeholder} whole suggest={offers && oneOf(offers)} oncommit={add} />
    <span class="aside">Enter adds it</span>
  {:else}
    <Button look={prominent ? 'plain' : 'quiet'} small={!prominent} icon={Plus} onclick={begin}>Add {noun}</Button>
  {/if}
</div>

<style>
  div {
    --least: 13rem;
    min-height: var(--control);
  }
</style>
