<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { CaseView, ClueState } from '../../shared/views/cases.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import NameAdder from '../ui/NameAdder.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextInput from '../ui/TextInput.svelte';

  let { view }: { view: CaseView } = $props();
  const backend = useBackend();

  const STATES: { id: ClueState; label: string }[] = [
    { id: 'unfound', label: 'Unfound' },
    { id: 'found', label: 'Found' },
    { id: 'lost', label: 'Lost' },
  ];
</script>

<section class="stack" aria-label="Clues">
  <h3>Clues</h3>
  <ul>
    {#each view.clues as { id, name, text, state: standing } (id)}
      <li class={standing}>
        <TextInput
          label="Name of {name}"
          value={name}
          oncommit={(typed) => backend.run('clue.edit', { id, name: typed })}
        />
        <ProseInput
          lines={1}
          label="What {name} tells"
          placeholder="Where it is, and what it tells"
          value={text}
          oncommit={(typed) => backend.run('clue.edit', { id, text: typed })}
        />
        <Segmented
          label={name}
          value={standing}
          options={STATES}
          onchange={(next) => backend.run('case.setClue', { case: view.id, clue: id, state: next })}
        />
        <Button look="quiet" icon={X} label="Delete {name}" onclick={() => backend.run('clue.remove', { id })} />
      </li>
    {/each}
  </ul>
  <NameAdder
    label="A new clue"
    icon={Plus}
    verb="Add clue"
    onadd={(name) => backend.run('clue.add', { caseId: view.id, name })}
  />
</section>

<style>
  ul {
    container-type: inline-size;
  }

  li {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr) auto auto;
    align-items: start;
    gap: var(--gap-s);
    padding-block: var(--gap-xs);
  }

  @container (width < 40rem) {
    li {
      grid-template-columns: minmax(0, 1fr) auto auto;
    }

    li > :global(textarea) {
      grid-area: 2 / 1 / auto / -1;
    }
  }

  li > :global(input) {
    font-family: var(--serif);
    font-weight: 600;
  }

  .found > :global(input) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .lost > :global(input) {
    color: var(--ink-faint);
    text-decoration: line-through;
  }
</style>
