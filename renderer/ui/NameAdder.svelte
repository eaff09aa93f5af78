<script lang="ts">
  import type { Component } from 'svelte';
  import Button from './Button.svelte';

  type Props = {
    label: string;
    placeholder?: string;
    /** Offered while typing. */
    names?: string[];
    verb: string;
    icon?: Component;
    iconOnly?: boolean;
    /** Gives undefined where the text was refused, which then comes back to be mended. */
    onadd: (text: string) => unknown;
  };

  let { label, placeholder = label, names = [], verb, icon, iconOnly = false, onadd }: Props = $props();

  const list = $props.id();
  let text = $state('');

  const disabled = $derived(text.trim() === '');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text;
    // At once, so that a second Enter adds nothing, and the next can be typed while this one is saved.
    text = '';
    if ((await onadd(typed.trim())) === undefined) text ||= typed;
  }
</script>

<form class="row" onsubmit={submit}>
  <input class="grow" aria-label={label} {placeholder} list={names.length > 0 ? list : null} bind:value={text} />
  <datalist id={list}>
    {#each names as name (name)}<option value={name}></option>{/each}
  </datalist>
  {#if iconOnly}
    <Button type="submit" {icon} {disabled} label={verb} />
  {:else}
    <Button type="submit" {icon} {disabled}>{verb}</Button>
  {/if}
</form>
