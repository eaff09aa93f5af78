<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Snippet } from 'svelte';
  import type { ActionOffer, CharacterView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import ActionForm from '../characters/ActionForm.svelte';
  import ActorDossier from '../characters/ActorDossier.svelte';
  import { tracksAtAGlance, tracksOf } from '../characters/sheet.ts';
  import TrackMeter from '../characters/TrackMeter.svelte';
  import Displays from '../displays/Displays.svelte';
  import Markdown from '../notes/Markdown.svelte';
  import Button from '../ui/Button.svelte';

  /** Run's middle column for whoever is acting, in a fight or out of one. `tools` stand beside the name. */
  type Props = {
    actor: CharacterView;
    offers: ActionOffer[];
    targets: CharacterView[];
    target?: number | null;
    captions: string[];
    tools?: Snippet;
    onsheet: () => void;
    onacted?: () => void;
  };
  let { actor, offers, targets, target = $bindable(null), captions, tools, onsheet, onacted }: Props = $props();
  const backend = useBackend();
  const further = $derived(
    tracksOf(actor).filter(({ id }) => !tracksAtAGlance(actor).some((shown) => shown.id === id)),
  );
</script>

<section class="stack scroll" aria-label="Actor">
  <header class="row">
    <div class="grow">
      <h2>{actor.name}</h2>
      <p class="caption">{[...captions, actor.title].filter(Boolean).join(' · ')}</p>
    </div>
    <Button look="quiet" icon={ScrollText} onclick={onsheet}>Sheet</Button>
    {@render tools?.()}
  </header>
  {#if offers.length > 0}
    <ActionForm
      actor={actor.id}
      {offers}
      {targets}
      bind:target
      hasKeys
      onact={async (move) => {
        const done = await backend.run('character.act', { actor: actor.id, ...move });
        if (done !== undefined) onacted?.();
        return done;
      }}
    />
  {:else}
    <p>{actor.name} can do nothing now.</p>
  {/if}
  <hr />
  {#if further.length > 0}
    <div class="row wrap">
      {#each further as track (track.id)}<TrackMeter character={actor} {track} />{/each}
    </div>
  {/if}
  <Displays
    displays={actor.displays.filter(
      (shown) => shown.kind !== 'list' || shown.entries.length > 0 || shown.buttons?.length,
    )}
  />
  <dl>
    {#each actor.stats as { id, label, value, because } (id)}
      <dt>{label}</dt>
      <dd><strong>{value}</strong> <span class="aside">{because}</span></dd>
    {/each}
  </dl>
  <ActorDossier {actor} />
  {#if actor.notes}<div class="aside notes"><Markdown text={actor.notes} /></div>{/if}
</section>

<style>
  section {
    gap: 0.6rem;
    padding: var(--gap-m) var(--gap-l);
  }

  header {
    gap: 0;
  }

  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 3px double var(--rule);
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    gap: 0.1rem var(--gap-l);
  }

  dt {
    color: var(--ink-soft);
  }

  strong {
    margin-right: var(--gap-xs);
    font-weight: 650;
  }

  .notes {
    white-space: pre-line;
  }
</style>
