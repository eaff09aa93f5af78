<script lang="ts">
  import { chosenFiles } from './folders.ts';

  /** Unseen. `choose` opens the system's dialog, and `onfiles` is told of one file or more. */
  type Props = {
    label: string;
    accept?: string;
    takes?: 'one' | 'several' | 'folder';
    onfiles: (files: [File, ...File[]]) => void;
  };

  let { label, accept, takes = 'one', onfiles }: Props = $props();

  let input = $state<HTMLInputElement>();

  export function choose(): void {
    input?.click();
  }

  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [first, ...others] = chosenFiles(currentTarget);
    if (first) onfiles([first, ...others]);
  }
</script>

<input
  type="file"
  hidden
  {accept}
  multiple={takes === 'several'}
  webkitdirectory={takes === 'folder'}
  aria-label={label}
  bind:this={input}
  onchange={take}
/>
