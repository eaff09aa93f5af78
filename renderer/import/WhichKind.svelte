<script lang="ts">
  import type { Contents } from '../../shared/views/table-import.ts';
  import { counted } from '../../shared/words.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { kindsIn, type Kind } from './importing.svelte.ts';

  type Props = { files: File[]; contents: Contents; onpick: (kind: Kind) => void; onclose: () => void };
  let { files, contents, onpick, onclose }: Props = $props();

  const NOUNS = { maps: 'map', tables: 'table', creatures: 'creature' };
</script>

<Dialog title="What should come in?" {onclose}>
  <p>
    {files.length === 1 ? `“${files[0]?.name}” holds` : `These ${files.length} files hold`} more than one kind of thing. Take
    one now, and this question comes back for the rest.
  </p>
  <div class="row wrap">
    {#each kindsIn(contents) as kind (kind)}
      <Button onclick={() => onpick(kind)}>{counted(contents[kind], NOUNS[kind])}</Button>
    {/each}
  </div>
</Dialog>
