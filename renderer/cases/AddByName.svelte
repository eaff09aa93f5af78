<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Button from '../ui/Button.svelte';

  /** `onadd` gives undefined where the text was refused, which then stays to be mended. */
  type Props = { label: string; action: string; onadd: (text: string) => Promise<unknown> };
  let { label, action, onadd }: Props = $props();
  let text = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text;
    text = '';
    if ((await onadd(typed)) === undefined) text ||= typed;
  }
</script>

<form class="row" onsubmit={submit}>
  <input class="grow" aria-label={label} placeholder={label} bind:value={text} />
  <Button type="submit" icon={Plus} disabled={text.trim() === ''}>{action}</Button>
</form>
