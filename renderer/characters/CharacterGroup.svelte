<script lang="ts">
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { numeral } from '../../shared/words.ts';
  import ListItem from '../ui/ListItem.svelte';
  import { GROUP_WORDS, tracksOf, type KeptRole } from './sheet.ts';

  type Props = {
    role: KeptRole;
    members: CharacterView[];
    /** What to say where there are no members. */
    none: string;
    chosenId: number | undefined;
    onchoose: (id: number) => void;
  };
  let { role, members, none, chosenId, onchoose }: Props = $props();

  function health(character: CharacterView): string | undefined {
    const [track] = tracksOf(character);
    if (!track) return undefined;
    const outOf = role === 'template' || track.max === null ? '' : `/${track.max}`;
    return `${numeral(track.value)}${outOf} ${track.short}`;
  }
</script>

<section aria-label={GROUP_WORDS[role]}>
  <h2 class="caption">{GROUP_WORDS[role]}</h2>
  <ul>
    {#each members as character (character.id)}
      <ListItem
        name={character.name}
        detail={role === 'template' ? undefined : [character.title, character.out].filter(Boolean).join(' · ')}
        figure={health(character)}
        chosen={character.id === chosenId}
        onclick={() => onchoose(character.id)}
      />
    {:else}
      <li class="aside">{none}</li>
    {/each}
  </ul>
</section>

<style>
  h2,
  li {
    padding: 0 var(--gap-s) var(--gap-xs);
  }
</style>
