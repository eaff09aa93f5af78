<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Button from '../../ui/Button.svelte';
  import { useForm } from './form.svelte.ts';
  import Problems from './Problems.svelte';

  /** Stands for something that no form fits. */
  let { path }: { path: Path } = $props();
  const form = useForm();
</script>

<div class="row wrap">
  <span class="aside">Kept as it is written.</span>
  <Button small onclick={() => form.showText(path)}>Show in the text</Button>
  <Button small look="quiet" onclick={() => form.remove(path)}>Remove</Button>
</div>
<Problems problems={form.problemsUnder(path)} />
