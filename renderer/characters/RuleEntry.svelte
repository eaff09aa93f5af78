<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';

  /** Something that a character has, set as a rulebook sets it: the name, and then what it does. */
  type Props = { label: string; text?: string; onremove: () => void; children?: Snippet };
  let { label, text, onremove, children }: Props = $props();
</script>

<li>
  <p class="grow"><strong class="name">{label}{text ? '.' : ''}</strong> {text}</p>
  {@render children?.()}
  <Button look="quiet" small icon={X} label="Remove {label}" onclick={onremove} />
</li>

<style>
  li {
    display: flex;
    align-items: start;
    gap: var(--gap-s);
    padding-block: 0.1rem;
  }

  p {
    color: var(--ink-soft);
  }

  strong {
    color: var(--ink);
    line-height: 1.2;
  }
</style>
