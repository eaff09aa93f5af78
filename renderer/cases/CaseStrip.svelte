<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { wordsFor } from '../../shared/markup/words.ts';
  import { wordClues, wordSpent } from '../../shared/views/cases.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';

  const backend = useBackend();
  const screens = useScreens();
  const cases = live('case.list', () => ({}));
  const open = $derived(cases.value?.filter(({ state }) => state === 'open') ?? []);
</script>

{#if open.length > 0}
  <section class="scroll" aria-label="Open cases">
    {#each open as view (view.id)}
      <div class="row">
        <button
          type="button"
          class="case grow"
          title="Show {view.name}"
          onclick={() => screens.openBooks('cases', view.id)}
        >
          <span class="title clip">{view.name}</span>
          <span class="aside clip">
            {wordClues(view)} · {wordSpent(view)}{view.nextIn === null ? '' : ` · event in ${view.nextIn}`}
          </span>
        </button>
        {#if view.clues.length > 0}
          <Popover label="Clues of {view.name}" align="end">
            {#snippet trigger(props)}<Button {...props} small icon={Search} label="Clues of {view.name}" />{/snippet}
            {#each view.clues as clue (clue.id)}
              <label class="row clue">
                <input
                  type="checkbox"
                  checked={clue.state === 'found'}
                  onchange={({ currentTarget: { checked } }) =>
                    backend.run('case.setClue', { case: view.id, clue: clue.id, state: checked ? 'found' : 'unfound' })}
                />
                <span>
                  <span class="title">{clue.name}{clue.state === 'lost' ? ' (lost)' : ''}</span>
                  <span class="aside">{wordsFor('gm', clue.text)}</span>
                </span>
              </label>
            {/each}
          </Popover>
        {/if}
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap-xs);
    max-height: 6rem;
    padding: var(--gap-xs) var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  .case {
    text-align: left;
  }

  .case:hover .title {
    color: var(--accent);
  }

  span {
    display: block;
    line-height: 1.2;
  }

  .title {
    font-family: var(--serif);
    font-weight: 600;
  }

  .clue {
    align-items: baseline;
    max-width: 22rem;
  }
</style>
