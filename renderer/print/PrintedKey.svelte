<script lang="ts">
  import { cellName } from '../../shared/cell-names.ts';
  import { cellKey } from '../../shared/grid.ts';
  import type { Naming } from '../../shared/map.ts';
  import type { KeyEntry } from '../../shared/views/map-views.ts';
  import PrintedProse from './PrintedProse.svelte';

  type Props = { title: string; naming: Naming; entries: KeyEntry[] };
  let { title, naming, entries }: Props = $props();

  const order = new Intl.Collator('en', { numeric: true });
  const named = $derived(
    entries
      .map((entry) => ({ ...entry, name: cellName(naming, entry) }))
      .sort((a, b) => a.name.length - b.name.length || order.compare(a.name, b.name)),
  );

  /** Cells that have nothing but the same notes share one entry. */
  const groups = $derived([
    ...Map.groupBy(named, (entry) => {
      const { label, secret, features, links, opensInto, terrain, region, notes } = entry;
      const isOwn =
        naming.style === 'rooms' || label || secret || features[0] || links[0] || entry.marks[0] || opensInto !== null;
      return isOwn ? cellKey(entry) : JSON.stringify([terrain, region, notes]);
    }),
  ]);
</script>

<section aria-label="Key">
  <h2>{title}</h2>
  {#each groups as [key, [entry, ...alike]] (key)}{#if entry}
      {const facts = $derived([...entry.features, entry.terrain, entry.region, entry.concealed && 'concealed'])}
      <article>
        <h3><b>{entry.name}</b>{entry.label} <i>{facts.filter(Boolean).join(', ')}</i></h3>
        {#if alike.length > 0}<p class="alike">Also {alike.map(({ name }) => name).join(', ')}</p>{/if}
        {#if entry.notes}<PrintedProse text={entry.notes} withNotes tight />{/if}
        {#if entry.secret}<div class="secret">
            <PrintedProse text={entry.secret} withNotes tight>
              {#snippet lead()}<strong>Secret.</strong>{/snippet}
            </PrintedProse>
          </div>{/if}
        {#each entry.marks as mark, at (at)}<p class="secret"><strong>On the players’ map:</strong> {mark}</p>{/each}
        {#if entry.opensInto !== null}<p><i>Opens into {entry.opensInto}.</i></p>{/if}
        {#if entry.links.length > 0}<p><i>See {entry.links.join(', ')}.</i></p>{/if}
      </article>
    {/if}{/each}
</section>

<style>
  section {
    font: 14.5px / 1.3 var(--serif);
    overflow-wrap: anywhere;
  }

  section:not(:first-child) {
    margin-top: 20px;
  }

  h2 {
    margin-bottom: 4px;
    border-bottom: 1.5px solid #000;
    font: 600 22px var(--serif);
    break-after: avoid;
  }

  article {
    padding: 5px 0 2px 64px;
  }

  h3 {
    color: inherit;
    font: 650 16px / 1.3 var(--serif);
    letter-spacing: 0;
    text-transform: none;
  }

  h3:not(:last-child) {
    break-after: avoid;
  }

  b {
    display: inline-block;
    min-width: 64px;
    margin-left: -64px;
    padding-right: 6px;
    font: 650 14.5px var(--sans);
  }

  h3 i {
    font-size: 14px;
    font-weight: 400;
  }

  .alike {
    font: 600 13px / 1.4 var(--sans);
    break-after: avoid;
  }

  .secret {
    margin-top: 3px;
    padding-left: 8px;
    border-left: 2px solid #000;
  }
</style>
