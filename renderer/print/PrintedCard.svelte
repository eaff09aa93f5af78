<script lang="ts">
  import type { RulesetInfo } from '../../shared/ruleset.ts';
  import type { Person } from '../../shared/views/paper.ts';
  import { tracksOf } from '../characters/sheet.ts';
  import { lookOf, printsSecrets } from './details.ts';
  import PrintedPortrait from './PrintedPortrait.svelte';
  import PrintedProse from './PrintedProse.svelte';
  import PrintedTrack from './PrintedTrack.svelte';
  import StatBlock from './StatBlock.svelte';

  /** `notes` is what the card has room for. `onmeasure` is told its height in CSS pixels, whenever that changes. */
  type Props = {
    ruleset: RulesetInfo;
    person: Person;
    withNotes: boolean;
    notes: string;
    onmeasure: (height: number) => void;
  };
  let { ruleset, person, withNotes, notes, onmeasure }: Props = $props();

  /** It has a rectangle for each page that it runs over, and the preview is scaled. */
  function measure(face: HTMLElement): () => void {
    const observer = new ResizeObserver(([entry]) => {
      const parts = [...face.getClientRects()];
      const scale = (parts[0]?.width ?? 0) / (entry?.contentRect.width ?? 0);
      if (scale > 0) onmeasure(parts.reduce((sum, { height }) => sum + height, 0) / scale);
    });
    observer.observe(face);
    return () => observer.disconnect();
  }
</script>

<section aria-label="Card of {person.name}">
  <div class="face" {@attach measure}>
    {#if person.portrait}<PrintedPortrait src={person.portrait} name={person.name} width={64} />{/if}
    <h3>
      {person.name}
      {#if person.title}<i>{person.title}</i>{/if}
    </h3>
    {#if person.look.trim()}<p><i>{lookOf(person, withNotes)}</i></p>{/if}
    <div class="tracks">
      {#each tracksOf(person) as track (track.id)}<PrintedTrack {track} tight />{/each}
    </div>
    <StatBlock {ruleset} {person} {withNotes} />
    {#if notes}<div class="notes">
        <PrintedProse text={notes} withNotes={printsSecrets(person, withNotes)} tight>
          {#snippet lead()}<span class="label">Notes</span>{/snippet}
        </PrintedProse>
      </div>{/if}
  </div>
</section>

<style>
  section {
    padding: 8px 10px;
    border: 1px solid;
    border-radius: 6px;
  }

  .face,
  h3 {
    display: flow-root;
  }

  h3 {
    border-bottom: 2px solid;
    font-size: 19px;
    font-weight: 700;
    line-height: 23px;
  }

  h3 i {
    font-size: 13px;
    font-weight: 400;
  }

  p,
  .notes {
    margin-top: 3px;
    font-size: 12px;
    line-height: 15px;
  }

  p {
    white-space: pre-line;
  }

  .tracks {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    margin-top: 4px;
  }
</style>
