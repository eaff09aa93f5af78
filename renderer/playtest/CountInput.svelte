<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import NumberInput from '../ui/NumberInput.svelte';

  /** A whole number within bounds. Any other is turned down with a notice that gives them. */
  type Props = { label: string; value: number; min: number; max: number; onchange: (value: number) => void };
  let { label, value, min, max, onchange }: Props = $props();
  const backend = useBackend();

  function commit(typed: number): number | undefined {
    if (typed < min || typed > max) {
      backend.notice = { tone: 'failure', text: `“${label}” must be from ${min} to ${max.toLocaleString('en')}.` };
      return undefined;
    }
    if (backend.notice?.tone === 'failure') backend.notice = null;
    onchange(typed);
    return typed;
  }
</script>

<NumberInput {label} {value} oncommit={commit} />
