<script lang="ts" generics="Option extends { name: string; detail?: string }">
  import Plus from '@lucide/svelte/icons/plus';
  import { folded } from '../../shared/words.ts';
  import MenuOption from '../characters/MenuOption.svelte';
  import Button from '../ui/Button.svelte';
  import LongList from '../ui/LongList.svelte';
  import Popover from '../ui/Popover.svelte';

  /** An Add button, with a list to search. `own` makes an option of what was typed. */
  type Props = {
    label: string;
    placeholder: string;
    options: Option[];
    own?: (typed: string) => Option;
    onpick: (option: Option) => void;
  };
  let { label, placeholder, options, own, onpick }: Props = $props();

  let typed = $state('');
  const sought = $derived(folded(typed));
  const offered = $derived.by(() => {
    const exact = options.filter(({ name }) => folded(name) === sought);
    const partial = options.filter((option) => !exact.includes(option) && folded(option.name).includes(sought));
    return [...exact, ...partial, ...(own && sought && exact.length === 0 ? [own(typed.trim())] : [])];
  });

  function pick(option: Option): void {
    onpick(option);
    typed = '';
  }

  function pickFirst(event: SubmitEvent, close: () => void): void {
    event.preventDefault();
    if (!sought || !offered[0]) return;
    pick(offered[0]);
    close();
  }
</script>

<Popover {label}>
  {#snippet trigger(props)}<Button {...props} look="quiet" small icon={Plus} {label} />{/snippet}
  {#snippet children(close)}
    <form class="stack" onsubmit={(event) => pickFirst(event, close)}>
      <input aria-label={placeholder} {placeholder} maxlength="200" bind:value={typed} />
    </form>
    <ul class="scroll">
      <LongList items={offered} key={(_option, at) => at}>
        {#snippet row(option)}
          <MenuOption label={option.name} text={option.detail} onpick={() => pick(option)} {close} />
        {/snippet}
      </LongList>
      {#if offered.length === 0}
        <li class="aside">{sought ? 'None of that name.' : 'There is nothing more to add.'}</li>
      {/if}
    </ul>
  {/snippet}
</Popover>

<style>
  form {
    min-width: 15rem;
  }

  ul {
    max-height: 14rem;
  }
</style>
