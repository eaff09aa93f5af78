<script lang="ts" generics="Id extends string">
  type Props = { label: string; value: Id; options: { id: Id; label: string }[]; onchange: (id: Id) => unknown };
  let { label, value, options, onchange }: Props = $props();
  const group = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.id)}
    <label>
      <input
        type="radio"
        class="covering"
        name={group}
        checked={option.id === value}
        onchange={() => onchange(option.id)}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    padding: 2px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--ground);
  }

  label {
    position: relative;
    flex: auto;
    padding: 0.15rem var(--gap-s);
    border-radius: calc(var(--radius) - 1px);
    color: var(--ink-soft);
    font-size: var(--text-s);
    text-align: center;
    white-space: nowrap;
  }

  label:has(:checked) {
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--rule-strong);
    color: var(--ink);
    font-weight: 600;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  :global([data-narrow]) div {
    flex-wrap: wrap;
  }
</style>
