<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { listedBriefly } from '../../ui/format.ts';
  import { useForm } from './form.svelte.ts';

  let { path }: { path: Path } = $props();
  const form = useForm();
  const sharers = $derived(form.sharers(path));
</script>

{#if sharers.length > 0}<p class="aside">A change here also holds for {listedBriefly(sharers, 4)}.</p>{/if}
