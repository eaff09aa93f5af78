<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Button from '../../ui/Button.svelte';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';

  /** Moves or removes the `<li>` that it stands in, which is number `at` of `count`. */
  type Props = {
    path: Path;
    name: string;
    at: number;
    count: number;
    onmove?: (by: number) => void;
    onremove?: () => void;
  };
  let { path, name, at, count, onmove, onremove }: Props = $props();
  const form = useForm();
  let tools = $state<HTMLElement>();

  function move(by: 1 | -1): void {
    const [list, to] = [tools?.closest('li')?.parentElement, at + by];
    const isAtEnd = to === 0 || to === count - 1;
    form.edit({ kind: 'move', path, by });
    onmove?.(by);
    void focusSoon(() => list?.children[to], `[data-by="${isAtEnd ? -by : by}"]`);
  }

  function remove(): void {
    onremove?.();
    form.remove(path);
  }
</script>

<span class="tools" bind:this={tools}>
  {#if count > 1}
    <Button
      look="quiet"
      small
      icon={ArrowUp}
      label="Move {name} up"
      data-by="-1"
      disabled={at === 0}
      onclick={() => move(-1)}
    />
    <Button
      look="quiet"
      small
      icon={ArrowDown}
      label="Move {name} down"
      data-by="1"
      disabled={at === count - 1}
      onclick={() => move(1)}
    />
  {/if}
  <Button look="quiet" small icon={X} label="Remove {name}" onclick={remove} />
</span>

<style>
  .tools {
    display: flex;
    flex: none;
    margin-left: auto;
  }

  .tools :global(button) {
    width: 1.3rem;
  }

  /* They stand back until their line is pointed at. */
  :global(:not(:hover, :focus-within)) > .tools {
    opacity: 0.3;
  }
</style>
