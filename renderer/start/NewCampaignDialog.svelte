<script lang="ts">
  import type { AppState, RulesetListing } from '../../shared/views/app.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { resultOf } from '../ui/refusal.ts';
  import { Submission } from '../ui/submission.svelte.ts';

  let { app, onclose }: { app: AppState; onclose: () => void } = $props();
  const backend = useBackend();
  let name = $state('');
  let games = $state.raw<RulesetListing[]>([]);
  let ruleset = $derived(games[0]?.id ?? '');
  let kit = $state(true);
  const submission = new Submission();
  const listed = backend.read('app.rulesets', {}).then((outcome) => (games = resultOf(backend, outcome) ?? []));

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await listed;
    await submission.send(() => backend.attempt('app.new', { name, ruleset, kit }), onclose);
  }
</script>

<Dialog title="New campaign" width="68rem" {onclose}>
  <form id="new-campaign" class="stack" onsubmit={create}>
    <Labelled label="Name"><input class="name" data-first required bind:value={name} /></Labelled>
    <div class="games" role="radiogroup" aria-label="Game">
      <span class="caption">Game</span>
      {#each games as game (game.id)}
        <label class="row">
          <input type="radio" value={game.id} bind:group={ruleset} />
          <span><span class="name">{game.name}</span><span class="summary">{game.summary}</span></span>
        </label>
      {/each}
    </div>
    <label class="row">
      <input type="checkbox" bind:checked={kit} />With a starter kit, if the game has one: four characters, some foes
      and an encounter table
    </label>
    <p class="aside">It is saved as you go, in {app.folder}</p>
    {#if submission.problem}<Problem text={submission.problem} />{/if}
  </form>
  {#snippet footer()}<Button look="primary" type="submit" form="new-campaign">Create</Button>{/snippet}
</Dialog>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
    gap: var(--gap-s);
  }

  .caption {
    grid-column: 1 / -1;
    margin-bottom: calc(-1 * var(--gap-xs));
  }

  .games label {
    align-items: baseline;
    gap: var(--gap-s);
    padding: 0.35rem var(--gap-m);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    cursor: pointer;
  }

  .games label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .summary {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
</style>
