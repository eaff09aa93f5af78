<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Outcome } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';

  /** A form that closes once its command is done, and otherwise stays as typed, with the reason. */
  type Props = {
    title: string;
    verb: string;
    width?: string;
    ready?: boolean;
    attempt: () => Promise<Outcome<unknown>>;
    onclose: () => void;
    children: Snippet;
  };
  let { title, verb, width, ready = true, attempt, onclose, children }: Props = $props();
  const id = $props.id();
  const submission = new Submission();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await submission.send(attempt, onclose);
  }
</script>

<Dialog {title} {width} {onclose}>
  <form {id} class="stack" onsubmit={submit}>{@render children()}</form>
  {#if submission.problem}<Problem text={submission.problem} />{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" form={id} disabled={!ready}>{verb}</Button>
  {/snippet}
</Dialog>

<style>
  form :global(input[type='number']) {
    width: 5.5rem;
  }
</style>
