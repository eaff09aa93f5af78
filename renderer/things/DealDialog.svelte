<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Failure } from '../../shared/failure.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';

  /** A form that closes once its command is done, and otherwise stays as typed, with the reason. */
  type Props = {
    title: string;
    verb: string;
    width?: string;
    ready?: boolean;
    attempt: () => Promise<{ kind: string; failure?: Failure }>;
    onclose: () => void;
    children: Snippet;
  };
  let { title, verb, width, ready = true, attempt, onclose, children }: Props = $props();
  const id = $props.id();
  let problem = $state<string>();
  let busy = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const outcome = await attempt();
    busy = false;
    problem = outcome.failure?.message;
    if (outcome.kind === 'done') onclose();
  }
</script>

<Dialog {title} {width} {onclose}>
  <form {id} class="stack" onsubmit={submit}>{@render children()}</form>
  {#if problem}<Problem text={problem} />{/if}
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
