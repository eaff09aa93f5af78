<script lang="ts">
  import Button from '../ui/Button.svelte';

  /** `onadd` gives undefined where the name was refused, which then stays in the box. */
  type Props = { label: string; verb: string; names?: string[]; onadd: (name: string) => unknown };
  let { label, verb, names = [], onadd }: Props = $props();
  const list = $props.id();
  let typed = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if ((await onadd(typed.trim())) !== undefined) typed = '';
  }
</script>

<form class="row" onsubmit={submit}>
  <input class="grow" aria-label={label} placeholder={label} list={names.length > 0 ? list : null} bind:value={typed} />
  <datalist id={list}>
    {#each names as name (name)}<option value={name}></option>{/each}
  </datalist>
  <Button type="submit" disabled={typed.trim() === ''}>{verb}</Button>
</form>
