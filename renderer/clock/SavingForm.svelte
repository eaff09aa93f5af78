<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Outcome } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';

  /** A form that is saved whole, as one undo step. A refusal is shown in it, and what was typed stays. */
  type Props = {
    action: string;
    save: () => Promise<Outcome<unknown>>;
    ondone: () => void;
    children: Snippet;
    /** Stands to the left of the button. */
    beside?: Snippet;
  };
  let { action, save, ondone, children, beside }: Props = $props();
  const submission = new Submission();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await submission.send(save, ondone);
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  {#if submission.problem}<Problem text={submission.problem} />{/if}
  <div class="row">
    <div class="row grow">{@render beside?.()}</div>
    <Button type="submit" look="primary">{action}</Button>
  </div>
</form>
