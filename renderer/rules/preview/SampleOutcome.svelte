<script lang="ts">
  import type { RulesetInfo } from '../../../shared/ruleset.ts';
  import type { CharacterView } from '../../../shared/views/characters.ts';
  import { tracksAtAGlance } from '../../characters/sheet.ts';
  import SheetSection from '../../characters/SheetSection.svelte';
  import TrackGauge from '../../characters/TrackGauge.svelte';
  import { changesBetween } from './changes.ts';

  let { info, before, after }: { info: RulesetInfo; before: CharacterView; after: CharacterView } = $props();
</script>

<SheetSection title={after.name}>
  {#each tracksAtAGlance(after) as { id, short, value, max, rising } (id)}
    <div>
      <span class="caption">{short} {value}{max === null ? '' : ` / ${max}`}</span>
      {#if max !== null}<TrackGauge {value} {max} {rising} />{/if}
    </div>
  {/each}
  <ul>
    {#each changesBetween(info, before, after) as change, index (index)}<li>{change}</li>{:else}
      <li class="aside">No change.</li>
    {/each}
  </ul>
</SheetSection>

<style>
  div {
    margin-bottom: var(--gap-s);
  }

  li:not(.aside) {
    font-weight: 600;
  }
</style>
