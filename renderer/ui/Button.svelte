<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  type Props = HTMLButtonAttributes & {
    look?: 'plain' | 'primary' | 'quiet';
    small?: boolean;
    icon?: Component;
    /** Names a button that shows only its icon. */
    label?: string;
  };
  let { look = 'plain', small = false, icon: Icon, label, children, type = 'button', ...rest }: Props = $props();
</script>

<button {type} aria-label={label} title={label} {...rest} class={[look, { small, bare: !children }]}>
  {#if Icon}<Icon />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: var(--control);
    padding: 0 var(--gap-m);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    font-weight: 550;
    white-space: nowrap;
  }

  .small {
    --control: 1.5rem;
    padding: 0 var(--gap-s);
    font-size: var(--text-s);
  }

  .bare {
    width: var(--control);
    padding: 0;
  }

  .quiet {
    border-color: transparent;
    color: var(--ink-soft);
  }

  button:hover:enabled {
    background: var(--hover);
    color: var(--ink);
  }

  .primary,
  .primary:hover:enabled {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }

  .primary:hover:enabled {
    filter: brightness(1.1);
  }

  button:disabled {
    opacity: 0.45;
  }
</style>
