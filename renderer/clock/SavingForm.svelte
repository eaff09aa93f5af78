<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Outcome } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Problem from '../ui/Problem.svelte';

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
  let problem = $state<string | null>(null);
  let saving = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (saving) return;
    saving = true;
    const outcome = await save();
    saving = false;
    problem = outcome.kind === 'failed' ? outcome.failure.message : null;
    if (outcome.kind === 'done') ondone();
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  {#if problem}<Problem text={problem} />{/if}
  <div class="row">
    <div class="row grow">{@render beside?.()}</div>
    <Button type="submit" look="primary">{action}</Button>
  </div>
</form>
