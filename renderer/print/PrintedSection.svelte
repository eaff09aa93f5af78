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
    grid-template-columns: 90px minmax(0, 1fr);
    gap: 6px;
    padding-block: 6px;
    border-bottom: 1px solid #999;
  }

  section:last-child {
    flex: 1 0 auto;
    border-bottom: 0;
  }

  section > h3.label {
    padding-top: 3px;
    letter-spacing: 0.03em;
  }

  div {
    display: flex;
    flex-direction: column;
  }
</style>
