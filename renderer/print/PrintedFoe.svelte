<script lang="ts">
  import type { RulesetInfo } from '../../shared/ruleset.ts';
  import type { FoeGroup } from '../../shared/views/paper.ts';
  import Boxes from './Boxes.svelte';
  import { conditionsOf, isMarkedOff, secretsOf } from './details.ts';
  import PrintedTrack from './PrintedTrack.svelte';

  /** One foe's line: all that wears down in a fight. */
  type Props = { ruleset: RulesetInfo; foe: FoeGroup['members'][number]; withNotes: boolean };
  let { ruleset, foe, withNotes }: Props = $props();
  const hidden = $derived(withNotes ? [] : secretsOf(ruleset));

  const MOST_ROUNDS = 60;
  const states = $derived(
    [foe.out, ...conditionsOf(ruleset, foe).map(({ label, remark }) => (remark ? `${label} (${remark})` : label))]
      .filter(Boolean)
      .join(', '),
  );
</script>

<li>
  <b>{foe.name}</b>
  <div class="marks">
    {#each foe.tracks.filter(({ max }) => max !== 0) as track (track.id)}<PrintedTrack {track} tight />{/each}
    {#each foe.displays.filter((one) => isMarkedOff(one) && !hidden.includes(one.label)) as display, index (index)}
      {#if display.kind === 'boxes'}
        <div class="rounds">
          <span class="label">{display.label} {display.filled} / {display.of}</span>
          {#if display.of <= MOST_ROUNDS}<Boxes count={display.of} lost={[display.filled, display.of]} size={12} />{/if}
        </div>
      {:else if display.kind === 'list'}
        <p class="room">
          <span class="label">{display.label}</span>
          {display.entries.map(({ text, note }) => (note ? `${text} (${note})` : text)).join(' · ')}
        </p>
      {/if}
    {/each}
    {#if states}<i>{states}</i>{/if}
  </div>
  <span class="rounds"><span class="label">Out</span><Boxes count={1} lost={[0, foe.out ? 1 : 0]} /></span>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 120px minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    padding-block: 5px;
    border-top: 1px solid #aaa;
    break-inside: avoid;
  }

  .marks,
  .rounds {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px 16px;
  }

  .rounds {
    column-gap: 6px;
  }

  .room {
    flex: 1 0 100%;
    min-height: 24px;
  }
</style>
