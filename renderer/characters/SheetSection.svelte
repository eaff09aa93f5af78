<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = { title: string; tools?: Snippet; children: Snippet };
  let { title, tools, children }: Props = $props();
</script>

<section aria-label={title}>
  <header class="row">
    <h3 class="grow">{title}</h3>
    {@render tools?.()}
  </header>
  {@render children()}
</section>

<style>
  header {
    min-height: 1.625rem;
    margin-bottom: 0.4rem;
    border-bottom: 1px solid var(--rule);
  }

  h3 {
    color: var(--accent);
  }
</style>
