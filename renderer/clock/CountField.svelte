<script lang="ts">
  /** A number in a form. */
  type Props = {
    value: number | null | undefined;
    label?: string;
    min?: number;
    max?: number;
    step?: 1 | 'any';
    required?: boolean;
    placeholder?: string;
  };
  let { value = $bindable(), label, min = 1, max, step = 1, required = true, placeholder }: Props = $props();
</script>

<input type="number" aria-label={label} {min} {max} {step} {required} {placeholder} bind:value />

<style>
  input {
    flex: none;
    width: 4.75rem;
  }
</style>
