<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = { label: string; children: Snippet };
  let { label, children }: Props = $props();
</script>

<label>
  <span class="caption">{label}</span>
  {@render children()}
</label>

<style>
  label {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    min-width: 0;
  }
</style>
