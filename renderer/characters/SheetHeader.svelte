<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import ProseInput from '../ui/ProseInput.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import PortraitPicker from './PortraitPicker.svelte';
  import RollPart from './RollPart.svelte';
  import { ROLE_WORDS, type Edit } from './sheet.ts';

  /** Who they are: portrait, name, look, want and secret. */
  type Props = { character: CharacterView; edit: Edit; sheet: HTMLElement | undefined; tools?: Snippet };
  let { character, edit, sheet, tools }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const { id, role, name } = $derived(character);
  const dossier = live('npc.dossier', () => ({ id }));

  const MOTIVES = [
    { part: 'want', label: 'Want', placeholder: 'What they are after…' },
    { part: 'secret', label: 'Secret', placeholder: 'What they hide…' },
  ] as const;
  const isNpc = $derived(role === 'npc');
  const motives = $derived(MOTIVES.filter(({ part }) => isNpc || dossier.value?.[part]));
</script>

<header>
  <div class="row wrap">
    <span class="caption grow clip">{[ROLE_WORDS[role], dossier.value?.template].filter(Boolean).join(' · ')}</span>
    {@render tools?.()}
  </div>
  <div class="person">
    <PortraitPicker {id} {name} imageId={dossier.value?.portraitId} {sheet} />
    <div class="grow">
      <div class="row">
        <div class="naming grow" {@attach screens.naming('character', id)}>
          <TextInput class="in-place" label="Name" value={name} oncommit={(text) => edit({ name: text })} />
          {#if character.title}<span class="title">{character.title}</span>{/if}
          {#if role !== 'template' && character.out}<span class="out caption">{character.out}</span>{/if}
        </div>
        {#if isNpc}<RollPart {id} part="name" />{/if}
      </div>
      <div class="row">
        <div class="grow">
          <ProseInput
            class="in-place read-aloud look"
            label="Look"
            lines={1}
            placeholder="What the players see, to read aloud…"
            value={character.look}
            oncommit={(look) => edit({ look })}
          />
        </div>
        {#if isNpc}<RollPart {id} part="look" />{/if}
      </div>
      {#each motives as { part, label, placeholder } (part)}
        <div class="row">
          <span class="motive caption">{label}</span>
          <div class="grow">
            <ProseInput
              class="in-place"
              {label}
              lines={1}
              {placeholder}
              value={dossier.value?.[part] ?? ''}
              oncommit={(text) => backend.run('npc.edit', { id, [part]: text })}
            />
          </div>
          {#if isNpc}<RollPart {id} {part} />{/if}
        </div>
      {/each}
    </div>
  </div>
</header>

<style>
  .person {
    display: flex;
    align-items: start;
    gap: var(--gap-xl);
    margin-top: var(--gap-xs);
  }

  .person :global(.look) {
    font-style: italic;
  }

  .motive {
    width: 3.25rem;
  }

  .naming {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--gap-m);
  }

  .naming :global(input) {
    min-width: 3rem;
    padding-block: 0;
    font-family: var(--serif);
    font-size: 2.25rem;
    font-weight: 650;
    line-height: 1.2;
  }

  .title {
    color: var(--accent);
    font-family: var(--serif);
    font-size: var(--text-xl);
    font-style: italic;
  }

  .out {
    align-self: center;
    padding: 0.1rem var(--gap-s);
    border-radius: 1rem;
    background: var(--harm-wash);
    color: var(--harm);
  }
</style>
