<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Its heading stands in the margin, so a page can end anywhere without leaving the heading behind. */
  type Props = { title: string; children: Snippet };
  let { title, children }: Props = $props();
</script>

<section>
  <h3 class="label">{title}</h3>
  <div>{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 84px minmax(0, 1fr);
    gap: 12px;
    padding-block: 6px;
    border-bottom: 1px solid #999;
  }

  section:last-child {
    flex: 1 0 auto;
    border-bottom: 0;
  }

  h3 {
    padding-top: 3px;
  }

  div {
    display: flex;
    flex-direction: column;
  }
</style>
