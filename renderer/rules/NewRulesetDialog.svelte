<script lang="ts">
  import type { RulesetsView } from '../../shared/views/rulesets.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { freeName } from '../characters/sheet.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import type { Start } from './files.ts';

  let { start, rulesets, onclose }: { start: Start; rulesets: RulesetsView; onclose: () => void } = $props();
  const backend = useBackend();
  const screens = useScreens();
  let typed = $state('');
  const submission = new Submission();

  const { title, text, name } = $derived.by(() => {
    if (start.from === 'blank') return { title: 'New game', text: 'A ruleset to fill in yourself.', name: 'Our game' };
    const game = start.of.name;
    return start.from === 'copy'
      ? { title: `Copy ${game}`, text: 'The whole file, to change as you like.', name: `Our ${game}` }
      : { title: 'House rules', text: `All of ${game}, with what you add or change.`, name: `${game}, our way` };
  });
  const suggested = $derived(freeName(name, rulesets.own));

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = typed.trim() || suggested;
    const input = start.from === 'blank' ? { from: start.from, name } : { from: start.from, of: start.of.id, name };
    await submission.send(
      () => backend.attempt('ruleset.add', input),
      ({ fileId }) => {
        screens.editing = { fileId, tab: 'forms' };
        onclose();
      },
    );
  }
</script>

<Dialog {title} {onclose}>
  <form id="new-ruleset" class="stack" onsubmit={create}>
    <p>{text} It is kept in this campaign, and plays once you put it in force.</p>
    <Labelled label="Name">
      <input class="name" data-first maxlength="200" placeholder={suggested} bind:value={typed} />
    </Labelled>
    {#if submission.problem}<Problem text={submission.problem} />{/if}
  </form>
  {#snippet footer()}<Button look="primary" type="submit" form="new-ruleset">Create</Button>{/snippet}
</Dialog>
