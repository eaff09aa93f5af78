<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { CreatureLink } from '../../shared/tables.ts';
  import type { CharacterName } from '../../shared/views/creatures.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import Popover from '../ui/Popover.svelte';
  import CreaturePicker from './CreaturePicker.svelte';
  import type { LinksChange } from './editing.svelte.ts';

  /** `onedit` gives the reason where the change was refused. */
  type Props = {
    links: CreatureLink[];
    characters: CharacterName[];
    onedit: (change: LinksChange) => Promise<string | null>;
  };
  let { links, characters, onedit }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const bestiary = $derived(characters.filter(({ role }) => role !== 'pc'));

  async function edit(change: LinksChange): Promise<void> {
    const text = await onedit(change);
    if (text) backend.notice = { tone: 'failure', text };
  }

  function patching(index: number, patch: Partial<CreatureLink>): LinksChange {
    return (all) => all.map((link, at) => (at === index ? { ...link, ...patch } : link));
  }

  /** A link with no id finds its creature by name, so making the creature links every entry that names it. */
  function addToBestiary(name: string): void {
    void backend.run('character.create', { role: 'template', name, from: 'plain' });
  }
</script>

<div class="links">
  {#each links as { creatureId, name, count }, index (`${index} ${name}`)}
    <div class={['link', { missing: creatureId === null }]} role="group" aria-label={name}>
      <DraftInput
        class="quiet"
        label="How many"
        value={count}
        oncommit={(count: string) => onedit(patching(index, { count }))}
      />
      {#if creatureId === null}
        <span class="creature">{name}</span>
        <button
          type="button"
          class="add"
          aria-label="Add {name} to the bestiary"
          title="Add {name} to the bestiary"
          onclick={() => addToBestiary(name)}
        >
          Add
        </button>
      {:else}
        <button
          type="button"
          class="creature"
          title="Open in the bestiary"
          onclick={() => screens.go('Bestiary', creatureId)}
        >
          {name}
        </button>
      {/if}
      <Button
        look="quiet"
        small
        icon={X}
        label="Remove {name}"
        onclick={() => edit((all) => all.toSpliced(index, 1))}
      />
    </div>
  {/each}
  <Popover label="Link a creature">
    {#snippet trigger(props)}
      <Button
        {...props}
        look="quiet"
        small
        icon={Plus}
        label="Link a creature"
        children={links.length ? undefined : word}
      />
    {/snippet}
    {#snippet children(close: () => void)}
      <CreaturePicker
        {bestiary}
        onpick={(creature: Omit<CreatureLink, 'count'>) => {
          close();
          void edit((all) => [...all, { ...creature, count: '1' }]);
        }}
      />
    {/snippet}
  </Popover>
</div>

{#snippet word()}Creature{/snippet}

<style>
  .links,
  .link {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .links {
    gap: var(--gap-xs);
  }

  .link {
    --control: 1.5rem;
    max-width: 100%;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--ground);
    font-size: var(--text-s);
  }

  .link :global(input) {
    min-width: 1.4rem;
    max-width: 8rem;
    padding: 0 0.3rem;
    field-sizing: content;
    font-weight: 650;
    text-align: center;
  }

  .creature {
    flex: 1;
    text-align: left;
  }

  button.creature:hover,
  .add {
    color: var(--accent);
    text-decoration: underline;
  }

  .missing {
    border: 1px dashed var(--rule-strong);
    background: none;
  }

  .add {
    margin-left: 0.5em;
  }
</style>
