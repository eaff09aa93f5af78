<script lang="ts">
  import { on } from 'svelte/events';

  /** The options of a `<select>` that may have thousands. Those of a long list are drawn once the GM reaches for it. */
  type Props = {
    items: readonly { id: number; name: string }[];
    chosen: number | null | undefined;
    /** So many are drawn at once. */
    short?: number;
  };
  let { items, chosen, short = 100 }: Props = $props();

  let reached = $state(false);
  const drawn = $derived(
    reached || items.length <= short ? items : items.filter(({ id }, at) => at === 0 || id === chosen),
  );

  function watch(option: HTMLElement): (() => void) | undefined {
    const select = option.closest('select');
    if (!select) return;
    const stops = ['pointerdown', 'focus'].map((event) => on(select, event, () => (reached = true)));
    return () => stops.forEach((stop) => stop());
  }
</script>

{#each drawn as { id, name }, at (id)}<option value={id} {@attach at === 0 && watch}>{name}</option>{/each}
