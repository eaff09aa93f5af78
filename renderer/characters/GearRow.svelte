<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { Item, RulesetInfo } from '../../shared/ruleset.ts';
  import Button from '../ui/Button.svelte';
  import FieldInput from '../ui/FieldInput.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Popover from '../ui/Popover.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import { FROM_OTHER_RULES, pickedOf, wordItem } from './sheet.ts';

  type Props = {
    ruleset: RulesetInfo;
    item: Item;
    onchange: (changes: Partial<Item>) => unknown;
    onremove: () => void;
    tools?: Snippet;
  };
  let { ruleset, item, onchange, onremove, tools }: Props = $props();
  const kind = $derived(ruleset.itemKinds.find(({ id }) => id === item.kind));
  const details = $derived(kind ? wordItem(ruleset, item) : FROM_OTHER_RULES);
</script>

<li aria-label={item.name}>
  <div class="what grow">
    <TextInput
      class="in-place name"
      label="Name of {item.name}"
      value={item.name}
      oncommit={(name) => onchange({ name })}
    />
    {#if details}<span class="aside">{details}</span>{/if}
  </div>
  {#if kind?.equipped}
    <label class="use row">
      <input
        type="checkbox"
        aria-label="{item.name} {kind.equipped}"
        checked={item.equipped}
        onchange={(event) => onchange({ equipped: event.currentTarget.checked })}
      />
      {kind.equipped}
    </label>
  {/if}
  <span class="count row">
    <span class="aside" aria-hidden="true">×</span>
    <NumberInput relative label="Count of {item.name}" value={item.count} oncommit={(count) => onchange({ count })} />
  </span>
  {@render tools?.()}
  <span class="details">
    {#if kind && kind.fields.length > 0}
      <Popover label="Details of {item.name}" align="end">
        {#snippet trigger(props)}
          <Button {...props} look="quiet" small icon={Pencil} label="Edit {item.name}" />
        {/snippet}
        <h3>{item.name}</h3>
        {#each kind.fields.filter(({ shown }) => shown !== 'never') as field (field.id)}
          {const text = $derived(pickedOf(field, item.values[field.id])[0]?.text ?? field.hint)}
          <div class="field">
            <FieldInput
              {field}
              value={item.values[field.id]}
              oncommit={(value) => onchange({ values: { ...item.values, [field.id]: value } })}
            />{#if text}<p class="aside">{text}</p>{/if}
          </div>
        {/each}
      </Popover>
    {/if}
  </span>
  <Button look="quiet" small icon={X} label="Remove {item.name}" onclick={onremove} />
</li>

<style>
  li {
    display: flex;
    align-items: start;
    padding-block: 0.1rem;
  }

  .what,
  .count {
    --control: 1.5rem;
  }

  .what {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap-s);
  }

  .what :global(input),
  .count :global(input) {
    height: var(--control);
    padding-block: 0;
  }

  .use {
    gap: 0.3rem;
    min-width: 4.75rem;
    min-height: 1.5rem;
    margin-left: var(--gap-s);
    color: var(--ink-faint);
    font-size: var(--text-s);
    white-space: nowrap;
    cursor: pointer;
  }

  .use:has(:checked) {
    color: var(--ink);
  }

  .count {
    --number-width: auto;
    gap: 0.15rem;
    margin-inline: var(--gap-m) var(--gap-xs);
  }

  .count :global(input) {
    min-width: 2rem;
    max-width: 6rem;
    border-color: var(--rule);
    field-sizing: content;
  }

  .details {
    display: flex;
    flex: none;
    width: 1.5rem;
  }

  .field {
    width: 15rem;
  }
</style>
