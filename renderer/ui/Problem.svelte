<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

  /** A refusal, or with `mild` a warning, shown beside its cause. */
  type Props = { text: string; mild?: boolean };
  let { text, mild = false }: Props = $props();
</script>

<p class={{ mild }} role={mild ? 'note' : 'alert'}><TriangleAlert /><span class="grow">{text}</span></p>

<style>
  p {
    display: flex;
    gap: var(--gap-s);
    padding: 0.35rem var(--gap-s);
    border-radius: var(--radius);
    background: var(--harm-wash);
    color: var(--harm);
    font-size: var(--text-s);
  }

  .mild {
    background: var(--accent-wash);
    color: var(--ink-soft);
  }

  p :global(svg) {
    margin-top: 0.15em;
  }
</style>
