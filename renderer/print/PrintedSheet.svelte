<script lang="ts">
  import type { RulesetInfo } from '../../shared/ruleset.ts';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { ROLE_WORDS, tracksOf } from '../characters/sheet.ts';
  import DisplayBody from '../displays/DisplayBody.svelte';
  import PrintedDetails from './PrintedDetails.svelte';
  import PrintedSection from './PrintedSection.svelte';
  import PrintedTrack from './PrintedTrack.svelte';
  import RuledLines from './RuledLines.svelte';

  type Props = { ruleset: RulesetInfo; character: CharacterView; ownPage: boolean; withNotes: boolean };
  let { ruleset, character, ownPage, withNotes }: Props = $props();
  const notes = $derived(withNotes ? character.notes.trim() : '');
</script>

<article class={{ ownPage }} aria-label={character.name}>
  <div class="head">
    <header>
      <h2>{character.name}</h2>
      {#if character.title}<span class="title">{character.title}</span>{/if}
      <span class="role label">{ROLE_WORDS[character.role]}</span>
    </header>
    {#if character.look.trim()}<p class="look">{character.look.trim()}</p>{/if}
    <div class="figures">
      <div class="tracks">
        {#each tracksOf(character) as track (track.id)}<PrintedTrack {track} />{/each}
      </div>
      <dl>
        {#each character.stats as { id, label, value, because } (id)}
          <div>
            <dt class="label">{label}</dt>
            <dd class="value">{value}</dd>
            {#if because}<dd class="small">{because}</dd>{/if}
          </div>
        {/each}
      </dl>
    </div>
  </div>
  {#each character.displays as display, index (index)}
    <PrintedSection title={display.label}><div class="display"><DisplayBody {display} onPaper /></div></PrintedSection>
  {/each}
  <PrintedDetails {ruleset} {character} withSecrets={withNotes && character.role !== 'pc'} />
  <PrintedSection title="Notes">
    {#if notes}<p class="notes">{notes}</p>{/if}
    <RuledLines />
  </PrintedSection>
</article>

<style>
  /* Sizes are whole pixels, and glyphs unhinted, so that screen and paper set every line alike. */
  article {
    display: flex;
    flex-direction: column;
    font: 14px / 19px var(--serif);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
    text-rendering: geometricPrecision;
    word-spacing: 1px;
  }

  article:not(.ownPage, :last-child) {
    margin-bottom: 24px;
  }

  .ownPage {
    min-height: var(--text-height);
  }

  .ownPage:not(:first-child) {
    break-before: column;
  }

  @media print {
    .ownPage:not(:first-child) {
      break-before: page;
    }
  }

  article :global(.label) {
    font: 650 10px / 14px var(--sans);
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }

  article :global(.small) {
    font: 11px / 14px var(--sans);
  }

  /* The screen's parts, in black on white. */
  .display {
    --shortcuts: none;
    --ink: #000;
    --ink-soft: #000;
    --ink-faint: #444;
    --raised: #fff;
    --rule: #aaa;
    --rule-strong: #000;
    --accent: #bbb;
    --on-accent: #000;
    --harm: #000;
    color-scheme: light;
  }

  .head {
    margin-bottom: 4px;
    break-inside: avoid;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 12px;
    border-bottom: 3px solid;
  }

  h2 {
    font-size: 30px;
    font-weight: 700;
    line-height: 38px;
  }

  .title {
    font-size: 18px;
    font-style: italic;
  }

  .role {
    margin-left: auto;
  }

  .look {
    margin-top: 8px;
    font-size: 15px;
    font-style: italic;
    line-height: 20px;
  }

  .look,
  .notes {
    white-space: pre-wrap;
  }

  .figures {
    margin-top: 10px;
    padding: 8px 12px;
    border: 1px solid;
    border-radius: 4px;
    break-inside: avoid;
  }

  .tracks,
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 32px;
  }

  .tracks:has(:global(*)) + dl:has(*) {
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid #999;
  }

  dl > div {
    max-width: 200px;
  }

  .value {
    font-size: 18px;
    font-weight: 700;
    line-height: 22px;
  }
</style>
