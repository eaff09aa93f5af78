<script lang="ts">
  import { wordsFor } from '../../shared/markup/words.ts';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { live } from '../backend/live.svelte.ts';
  import ShowButton from '../player/gm/ShowButton.svelte';
  import { atPauses } from '../ui/pause.svelte.ts';
  import Portrait from './Portrait.svelte';

  /** What the GM needs to play someone: their face, look, want and secret. */
  let { actor }: { actor: CharacterView } = $props();

  /** Lets the new turn reach the screen first. */
  const PAUSE_MS = 30;
  const asked = atPauses(() => actor.id, PAUSE_MS);
  const dossier = live('npc.dossier', () => ({ id: asked.value }));
  const { want, secret, portraitId } = $derived(dossier.value ?? { want: '', secret: '', portraitId: null });
</script>

{#if actor.look || want || secret || portraitId}
  <div class="person">
    {#if portraitId}<Portrait name={actor.name} imageId={portraitId} />{/if}
    <div class="words grow">
      {#if actor.look}<p class="read-aloud">{wordsFor('gm', actor.look)}</p>{/if}
      {#if want}<p><span class="caption">Want</span> {wordsFor('gm', want)}</p>{/if}
      {#if secret}<p><span class="caption">Secret</span> {wordsFor('gm', secret)}</p>{/if}
    </div>
    {#if portraitId || actor.look}
      <ShowButton what="how {actor.name} looks" shown={() => ({ text: actor.look, imageId: portraitId })} />
    {/if}
  </div>
{/if}

<style>
  .person {
    display: flex;
    gap: var(--gap-m);
    font-size: 1.2rem;
  }

  .words {
    color: var(--ink-soft);
    font-size: var(--text-m);
    white-space: pre-line;
  }

  .read-aloud {
    font-size: 1rem;
    font-style: italic;
  }
</style>
