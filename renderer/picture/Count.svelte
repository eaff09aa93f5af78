<script lang="ts">
  /** A whole number that takes effect as it is typed or stepped, so that the grid follows at once. */
  type Props = { label: string; value: number; min: number; onchange: (value: number) => void };
  let { label, value, min, onchange }: Props = $props();

  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.validity.valid) onchange(currentTarget.valueAsNumber);
  }
</script>

<label class="grow">
  <span class="aside">{label}</span>
  <input
    type="number"
    required
    {min}
    max="2000"
    {value}
    oninput={take}
    onblur={({ currentTarget }) => (currentTarget.valueAsNumber = value)}
  />
</label>

<style>
  label {
    display: grid;
  }
</style>
