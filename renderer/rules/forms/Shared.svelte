<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { listed } from '../../../shared/words.ts';
  import { useForm } from './form.svelte.ts';

  let { path }: { path: Path } = $props();
  const form = useForm();
  const sharers = $derived(form.sharers(path));
  const named = $derived(sharers.length > 4 ? [...sharers.slice(0, 3), `${sharers.length - 3} others`] : sharers);
</script>

{#if sharers.length > 0}<p class="aside">A change here also holds for {listed(named)}.</p>{/if}
