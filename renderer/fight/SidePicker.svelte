<script lang="ts">
  /** Gives a side's id, or the name of a new one. */
  type Props = { label: string; sides: { id: string; name: string }[]; value: string; onpick: (side: string) => void };
  let { label, sides, value, onpick }: Props = $props();
  let naming = $state(false);

  function name(text: string): void {
    naming = false;
    if (text.trim()) onpick(text.trim());
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.currentTarget.blur();
  }
</script>

{#if naming}
  <input
    size="10"
    maxlength="200"
    aria-label="Name of the new side"
    placeholder="Its name"
    {onkeydown}
    onblur={(event) => name(event.currentTarget.value)}
    {@attach (input) => input.focus()}
  />
{:else}
  <select
    aria-label={label}
    {value}
    onchange={({ currentTarget }) => (currentTarget.value ? onpick(currentTarget.value) : (naming = true))}
  >
    {#each sides as { id, name: words } (id)}<option value={id}>{words}</option>{/each}
    <option value="">A new side…</option>
  </select>
{/if}
