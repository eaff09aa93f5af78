<script lang="ts">
  import type { RulesetInfo } from '../../shared/ruleset.ts';
  import type { Person } from '../../shared/views/paper.ts';
  import { ROLE_WORDS, tracksOf } from '../characters/sheet.ts';
  import { detailsOf, figuresOf, lookOf, motivesOf, printsSecrets } from './details.ts';
  import Leaf from './Leaf.svelte';
  import Masthead from './Masthead.svelte';
  import PrintedDetails from './PrintedDetails.svelte';
  import PrintedDisplay from './PrintedDisplay.svelte';
  import PrintedPortrait from './PrintedPortrait.svelte';
  import PrintedProse from './PrintedProse.svelte';
  import PrintedSection from './PrintedSection.svelte';
  import PrintedTrack from './PrintedTrack.svelte';
  import RuledLines from './RuledLines.svelte';

  type Props = { ruleset: RulesetInfo; person: Person; ownPage: boolean; withNotes: boolean };
  let { ruleset, person, ownPage, withNotes }: Props = $props();
  const { stats, displays } = $derived(figuresOf(ruleset, person, withNotes));
  const tracks = $derived(tracksOf(person));
</script>

<Leaf name={person.name} {ownPage} fills>
  <div class="head">
    {#if person.portrait}<PrintedPortrait src={person.portrait} name={person.name} width={120} />{/if}<Masthead
      name={person.name}
      title={person.title}
      kind={ROLE_WORDS[person.role]}
    />
    {#if person.look.trim()}<p class="look">{lookOf(person, withNotes)}</p>{/if}
    {#each motivesOf(person, withNotes) as { label, text } (label)}
      <p class="motive"><span class="label">{label}</span> {text}</p>
    {/each}
    {#if tracks.length + stats.length > 0}
      <div class="figures">
        <div class="tracks">
          {#each tracks as track (track.id)}<PrintedTrack {track} />{/each}
        </div>
        <dl>
          {#each stats as { id, label, value, because } (id)}
            <div>
              <dt class="label">{label}</dt>
              <dd class="value">{value}</dd>
              {#if because}<dd class="small">{because}</dd>{/if}
            </div>
          {/each}
        </dl>
      </div>
    {/if}
  </div>
  {#each displays as display, index (index)}
    <PrintedSection title={display.label}><PrintedDisplay {display} /></PrintedSection>
  {/each}
  {#each detailsOf(ruleset, person, withNotes) as { title, details }, index (index)}
    <PrintedSection {title}><PrintedDetails {details} /></PrintedSection>
  {/each}
  <PrintedSection title="Notes">
    {#if withNotes && person.notes.trim()}<PrintedProse
        text={person.notes}
        withNotes={printsSecrets(person, withNotes)}
        tight
      />{/if}
    <RuledLines />
  </PrintedSection>
</Leaf>

<style>
  .head {
    margin-bottom: 4px;
    break-inside: avoid;
  }

  .look {
    margin-top: 8px;
    font-size: 15px;
    font-style: italic;
    line-height: 20px;
  }

  .motive {
    margin-top: 5px;
  }

  .motive .label {
    margin-right: 4px;
  }

  .look,
  .motive {
    white-space: pre-wrap;
  }

  .figures {
    clear: both;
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
