<script lang="ts">
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { tracksOf } from './sheet.ts';
  import TrackGauge from './TrackGauge.svelte';
  import TrackInput from './TrackInput.svelte';

  /** The band across the sheet: the tracks, then what the rules work out, each with its reason. */
  type Props = { character: CharacterView; readonly?: boolean };
  let { character, readonly = false }: Props = $props();
</script>

<dl>
  {#each tracksOf(character) as track (track.id)}
    {const { label, value, max, rising } = $derived(track)}
    <div class="track">
      <dt class="caption">{label}</dt>
      {#if character.role === 'template'}
        <dd class="figure">{max}</dd>
      {:else}
        <dd class="figure" title={readonly ? undefined : 'Type a number, or a change such as -3'}>
          {#if readonly}{value}{:else}<TrackInput {character} {track} />{/if}
          {#if max !== null}<span class="max">/ {max}</span>{/if}
        </dd>
        {#if max !== null}<dd class="gauge"><TrackGauge {value} {max} {rising} /></dd>{/if}
      {/if}
    </div>
  {/each}
  {#each character.stats as { id, label, value, because } (id)}
    <div>
      <dt class="caption">{label}</dt>
      <dd class="figure">{value}</dd>
      {#if because}<dd class="aside">{because}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    --number-width: auto;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-m) 2rem;
    padding-block: var(--gap-m);
    border-block: 3px double var(--rule-strong);
  }

  dl:not(:has(div)) {
    display: none;
  }

  div {
    max-width: 14rem;
  }

  .figure {
    min-height: 2rem;
    margin-top: 0.15rem;
    font-family: var(--serif);
    font-size: var(--text-xl);
    font-weight: 600;
    line-height: 2rem;
  }

  .figure :global(input) {
    min-width: 3.25rem;
    height: 2rem;
    padding-block: 0;
    border-color: var(--rule);
    field-sizing: content;
  }

  .max {
    color: var(--ink-soft);
    font-weight: 400;
  }

  .gauge {
    margin-top: 0.35rem;
  }
</style>
